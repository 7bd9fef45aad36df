//! The list of games and a studied game, driven by events and compared with snapshots.

use std::path::Path;

use insta::assert_snapshot;
use lautapelit_play::{Command, Language};

use super::browser::Browser;
use super::state::GameScreen;
use super::terminal::Choice;
use super::tests::{press, settings, settle, text, text_at};
use crate::picture::theme::Theme;
use crate::play::game_list::GameList;

fn club() -> GameList {
    GameList::read(Path::new("tests/cli/club.pdn"), None, settings(Language::English)).unwrap()
}

#[test]
fn the_list_narrows_as_one_types() {
    let list = club();
    let mut browser = Browser::new(&list, 0);
    press(&mut browser, "aino↓↓");
    assert_snapshot!(text_at(&mut browser, 80, 8));
    assert!(press(&mut browser, "?\n").is_none());
    (1..4).for_each(|size| _ = text_at(&mut browser, size, size));
    let Some(Choice::Game(opened)) = press(&mut browser, "\x1b↓↓\n") else { panic!("no game") };
    assert_eq!(opened.0.study.place, Some((2, 4)));
    assert!(matches!(press(&mut browser, "\x1b"), Some(Choice::Back)));
}

#[test]
fn a_studied_game_shows_its_notes_and_gives_hints() {
    let mut state = GameScreen::new(club().open(0).unwrap().0, None, Theme::Plain);
    press(&mut state, "→→");
    assert_snapshot!(text(&mut state));
    press(&mut state, "t\n");
    settle(&mut state);
    assert!(text(&mut state).contains("Hint: d4xf6 (") && state.session.shown_ply() == 2);
    assert_eq!(press(&mut state, "]"), Some(Command::NextGame));
    assert_eq!(press(&mut state, "p\n"), Some(Command::Games));
}
