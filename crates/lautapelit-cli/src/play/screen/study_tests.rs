//! The list of games and a studied game, driven by events and compared with snapshots.

use std::path::Path;

use insta::assert_snapshot;
use lautapelit_play::Language;

use super::browser::Browser;
use super::state::{GameScreen, Leave};
use super::tests::{press, settle, text, text_at};
use crate::picture::look::Look;
use crate::play::library::Library;

fn club() -> Library {
    Library::read(Path::new("tests/cli/club.pdn"), None, Language::English).unwrap()
}

#[test]
fn the_list_narrows_as_one_types() {
    let library = club();
    let mut browser = Browser::new(&library, 0);
    press(&mut browser, "aino↓↓");
    assert_snapshot!(text_at(&mut browser, 80, 8));
    assert!(press(&mut browser, "?\n").is_none());
    (1..4).for_each(|size| _ = text_at(&mut browser, size, size));
    let opened = press(&mut browser, "\x1b↓↓\n").unwrap().unwrap();
    assert_eq!(opened.0.study.place, Some((2, 4)));
    assert!(press(&mut browser, "\x1b").unwrap().is_none());
}

#[test]
fn a_studied_game_shows_its_notes_and_gives_hints() {
    let mut state = GameScreen::new(club().open(0).unwrap().0, None, Look::Plain);
    press(&mut state, "→→");
    assert_snapshot!(text(&mut state));
    press(&mut state, "t\n");
    settle(&mut state);
    assert!(text(&mut state).contains("Hint: d4xf6 (") && state.session.shown_ply() == 2);
    assert_eq!(press(&mut state, "]"), Some(Leave::ToNeighbour { index: 0, later: true }));
    assert_eq!(press(&mut state, "p\n"), Some(Leave::ToList(0)));
}
