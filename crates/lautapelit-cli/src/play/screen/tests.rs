//! The screens, driven by events and compared with snapshots.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use insta::assert_snapshot;
use lautapelit_core::{Position, Preset, Reason};
use lautapelit_play::Language::{self, English, Finnish};
use lautapelit_play::{Command, Player, Players};
use lautapelit_search::Level;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::event::{KeyCode, MouseButton, MouseEventKind};

use super::browser::Browser;
use super::chooser::Chooser;
use super::game::GameScreen;
use super::terminal::{Choice, Screen};
use crate::flags::game_of;
use crate::picture::Theme;
use crate::play::thinking::Opponent;
use crate::play::{GameList, Menu, Settings, scoresheet, status};

const PEOPLE: [Option<Player>; 2] = [Some(Player::Human); 2];
const WITH_COMPUTER: Players = Players([Player::Human, Player::Computer(Level::Beginner)]);

fn settings(language: Language) -> Settings {
    Settings { language, players: [None; 2], seed: Some(1), tables: None }
}

fn game_screen(variant: &str, position: &str, after: &str, language: Language) -> GameScreen {
    let game = game_of(variant.parse().unwrap(), Some(position), Some(after), language).unwrap();
    GameScreen::new(
        settings(language).session(game, PEOPLE),
        Opponent::new(&settings(language)),
        None,
        Theme::Plain,
    )
}

fn cells(screen: &mut impl Screen, width: u16, height: u16) -> Buffer {
    let mut terminal = ratatui::Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| screen.draw(frame)).unwrap().buffer.clone()
}

fn text_at(screen: &mut impl Screen, width: u16, height: u16) -> String {
    let line = |row: &[Cell]| row.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n";
    cells(screen, width, height).content.chunks(width.into()).map(line).collect()
}

fn text(screen: &mut impl Screen) -> String {
    text_at(screen, 80, 24)
}

/// Presses keys, with arrows for the arrow keys, and returns the result if the screen ends.
fn press<S: Screen>(screen: &mut S, keys: &str) -> Option<S::Output> {
    let code = |key| match key {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '\x1b' => KeyCode::Esc,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        other => KeyCode::Char(other),
    };
    keys.chars().try_for_each(|key| screen.key(code(key))).break_value()
}

/// Presses the button at one cell and lets go at another.
fn drag(state: &mut GameScreen, from: (u16, u16), to: (u16, u16)) {
    text(state);
    assert!(state.mouse(MouseEventKind::Down(MouseButton::Left), from.into()).is_continue());
    assert!(state.mouse(MouseEventKind::Up(MouseButton::Left), to.into()).is_continue());
}

/// Lets the computer finish, on a clock that runs fast.
fn settle(state: &mut GameScreen) {
    let mut now = Instant::now();
    while state.tick(now) {
        now += Duration::from_secs(1);
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn moves(state: &GameScreen) -> String {
    scoresheet::text(state.session.game())
}

#[test]
fn the_menu_leads_to_a_game() {
    let mut menu = Chooser::new(Menu::new(settings(Finnish)), None, Theme::Plain);
    press(&mut menu, "↓");
    assert_snapshot!(text(&mut menu));
    let Some(Choice::Game(session)) = press(&mut menu, "\n\n\x1b↓\n↓\n") else { panic!("no game") };
    assert_eq!(session.variant(), Preset::Myllari.variant());
    assert_eq!(session.players, Players([Player::Computer(Level::Medium), Player::Human]));
    assert!(session.flipped);
}

#[test]
fn a_capture_goes_jump_by_jump() {
    let mut state = game_screen("tammi", "W:Wb6,c3,Ka1:Bc7,g5,Kh8", "", English);
    press(&mut state, "\t\n↑↑→→\n");
    assert_snapshot!(text(&mut state));
    press(&mut state, "\t\n");
    assert_eq!(moves(&state), "1. b6xd8xh4");
}

#[test]
fn a_mill_asks_for_a_man() {
    let mut state = game_screen("twelve", "start", "a1 d2 b2 d3", Finnish);
    press(&mut state, "c3\n");
    assert_snapshot!(text(&mut state));
    press(&mut state, "xd3\n");
    assert_eq!(moves(&state), "1. a1 d2 2. b2 d3 3. c3xd3");
}

#[test]
fn an_illegal_move_gets_its_rule() {
    let mut state = game_screen("international", "start", "32-28 19-23", Finnish);
    press(&mut state, "31-27\n");
    assert_snapshot!(text(&mut state));
}

#[test]
fn the_result_has_its_reason() {
    let mut state = game_screen("english", "W:WK18:B14", "18x9", English);
    state.theme = Theme::Colour;
    assert_snapshot!(text(&mut state));
}

#[test]
fn help_and_rules_are_pages() {
    let mut state = game_screen("myllari,flying=yes", "start", "", Finnish);
    let board = text(&mut state);
    press(&mut state, "?");
    assert_snapshot!("help", text(&mut state));
    press(&mut state, "s\n");
    assert_snapshot!("rules", text(&mut state));
    press(&mut state, "\x1b");
    assert_eq!(text(&mut state), board);
}

#[test]
fn the_board_follows_the_window() {
    let mut state = game_screen("tammi", "start", "c3-d4 b6-a5", English);
    assert_snapshot!("large", text_at(&mut state, 100, 30));
    assert_snapshot!("small", text_at(&mut state, 54, 14));
}

#[test]
fn no_window_is_too_odd_to_draw_in() {
    let sides = [0, 1, 2, 3, 9, 11, 16, 23, 24, 33, 40, 60, 80, 130];
    for (variant, keys) in [
        ("tammi", "\t"),
        ("international", "l\n"),
        ("czech", "l"),
        ("twelve", "?"),
        ("myllari", "a2\n"),
        ("pool", "1"),
    ] {
        let mut state = game_screen(variant, "start", "", Finnish);
        state.theme = Theme::Colour;
        press(&mut state, keys);
        let mut menu = Chooser::new(Menu::new(settings(Finnish)), None, Theme::Colour);
        for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height.min(60))))
        {
            let drawn = [cells(&mut state, width, height), cells(&mut menu, width, height)];
            let says_something = |cells: &Buffer| cells.content.iter().any(|cell| cell.symbol() != " ");
            assert!(width.min(height) < 9 || drawn.iter().all(says_something), "{variant} {width}×{height}");
        }
    }
}

#[test]
fn every_preset_has_a_full_screen_at_80_by_24_with_no_colour_unasked() {
    for preset in Preset::ALL {
        for language in [English, Finnish] {
            let mut state = game_screen(preset.name(), "start", "", language);
            let screen = text(&mut state);
            let wanted = [
                language.title(*preset),
                language.pick("l resign", "l luovuta"),
                language.pick("q quit", "q lopeta"),
            ];
            assert!(wanted.iter().all(|words| screen.contains(words)), "{screen}");
            assert!(screen.lines().filter(|line| line.contains(['░', '│', '─'])).count() >= 16, "{screen}");
            let is_plain = |cell: &Cell| (cell.fg, cell.bg) == (Cell::EMPTY.fg, Cell::EMPTY.bg);
            assert!(cells(&mut state, 80, 24).content.iter().all(is_plain));
        }
    }
}

#[test]
fn the_mouse_clicks_and_drags_on_either_side_of_the_board() {
    let mut state = game_screen("tammi", "start", "", English);
    let at = |column: u16, row: u16| (5 + 5 * column, 2 + 2 * row);
    for cell in [at(0, 5), at(2, 5), at(3, 4)] {
        drag(&mut state, cell, cell);
    }
    press(&mut state, "v\n");
    drag(&mut state, at(2, 5), at(3, 4));
    assert_eq!(moves(&state), "1. c3-d4 f6-e5");
    drag(&mut state, at(4, 3), at(4, 3));
    drag(&mut state, at(4, 3), at(2, 5));
    assert_eq!(moves(&state), "1. c3-d4 f6-e5 2. d4xf6");
}

#[test]
fn undo_and_redo_skip_the_computers_turn() {
    let mut state = game_screen("myllari", "start", "", English);
    state.session.players = WITH_COMPUTER;
    press(&mut state, "d2\n");
    settle(&mut state);
    let played = moves(&state);
    assert_eq!(state.session.game().moves().len(), 2);
    press(&mut state, "u\n");
    settle(&mut state);
    assert_eq!(moves(&state), "");
    press(&mut state, "r\n");
    assert_eq!(moves(&state), played);
}

#[test]
fn a_search_that_is_overtaken_makes_no_move() {
    let mut state = game_screen("tammi", "start", "", English);
    state.session.players = WITH_COMPUTER;
    for (keys, left) in [("u\n", ""), (",", "1. c3-d4")] {
        press(&mut state, "c3d4\n");
        assert!(state.tick(Instant::now()));
        press(&mut state, keys);
        settle(&mut state);
        assert_eq!(moves(&state), left);
    }
}

#[test]
fn a_hint_is_shown_and_not_played() {
    let mut state = game_screen("myllari", "W:Wa1,a4,d7,g1:Bb2,d3,f6:H0,0", "", English);
    press(&mut state, "t\n");
    settle(&mut state);
    assert!(text(&mut state).contains("Hint: d7-a7x"));
    assert_eq!(moves(&state), "");
}

#[test]
fn resigning_and_leaving_ask_first() {
    let mut state = game_screen("tammi", "start", "", Finnish);
    assert_eq!(press(&mut state, "c3d4\nq\nel\ne"), None);
    assert!(!state.session.is_over());
    press(&mut state, "l\nk");
    assert_eq!(state.session.game().outcome().unwrap().reason(), Reason::Resignation);
    press(&mut state, "u\n");
    assert_eq!((state.session.is_over(), moves(&state)), (false, "1. c3-d4".to_owned()));
    assert_eq!(press(&mut state, "q\nk"), Some(Command::Quit));
}

#[test]
fn a_typed_word_does_nothing_until_enter_and_then_only_its_own_command() {
    let begun = || {
        let mut state = game_screen("tammi", "start", "", English);
        press(&mut state, "c3d4\nb6a5\na3b4\nundo\n");
        state
    };
    assert_eq!(moves(&begun()), "1. c3-d4 b6-a5");
    for command in Command::all() {
        let mut asked = begun();
        assert_eq!(asked.request(command), ControlFlow::Continue(()));
        for word in [command.word(English), command.word(Finnish)] {
            let mut typed = begun();
            assert_eq!(press(&mut typed, word), None);
            assert_eq!((typed.session.game(), &*typed.typed), (begun().session.game(), word));
            assert!(text(&mut typed).contains(&format!("Enter: {}", command.meaning(English))), "{word}");
            assert_eq!(press(&mut typed, "\n"), None);
            assert_eq!(text(&mut typed), text(&mut asked), "{word}");
        }
    }
}

#[test]
fn the_tail_of_a_typed_no_offers_no_draw() {
    let mut state = game_screen("tammi", "W:Wa1,c1,e1,g1:Bh8", "", English);
    state.session.players = WITH_COMPUTER;
    press(&mut state, "resign\nno\n");
    assert!(!state.session.is_over());
}

#[test]
fn a_light_square_is_called_one() {
    for (language, words) in [(English, "a light square"), (Finnish, "vaalea ruutu")] {
        let mut state = game_screen("tammi", "start", "", language);
        drag(&mut state, (15, 10), (15, 10));
        assert!(text(&mut state).contains(words));
        for keys in ["c3-c4\n", "c4\n", "c3\nc4\n"] {
            press(&mut state, keys);
            assert!(text(&mut state).contains(words), "{keys}");
        }
        press(&mut state, "j10\n");
        assert!(state.refusal.is_some_and(|refusal| !refusal.contains(words)));
    }
}

#[test]
fn the_computer_takes_a_draw_only_when_it_needs_one() {
    for (position, accepted) in [("W:Wa1,c1,e1,g1:Bh8", true), ("W:Wa1:Bb8,d8,f8,h8", false)] {
        let mut state = game_screen("tammi", position, "", English);
        state.session.players = WITH_COMPUTER;
        press(&mut state, "o\ny");
        assert_eq!(state.session.is_over(), accepted, "{position}");
    }
}

#[test]
fn tab_and_enter_alone_finish_a_game_of_every_preset() {
    for preset in Preset::ALL {
        let mut state = game_screen(preset.name(), "start", "", English);
        for touch in 0..5_000 {
            if state.session.is_over() {
                break;
            }
            press(&mut state, &format!("{}\n", "\t".repeat(1 + touch * touch % 7)));
            assert_eq!(state.refusal, None, "{}", state.session.shown());
        }
        assert!(state.session.is_over(), "{}", state.session.shown().variant());
    }
}

fn club() -> GameList {
    GameList::read("tests/cli/club.pdn".as_ref(), None, settings(English)).unwrap()
}

#[test]
fn the_list_narrows_as_one_types() {
    let list = club();
    let mut browser = Browser::new(&list, 0);
    press(&mut browser, "aino↓↓");
    assert_snapshot!(text_at(&mut browser, 80, 8));
    assert!(press(&mut browser, "z\n").is_none());
    (1..4).for_each(|size| _ = text_at(&mut browser, size, size));
    let Some(Choice::Game(opened)) = press(&mut browser, "\x1b↓↓\n") else { panic!("no game") };
    assert_eq!(status::place(&opened), Some((2, 4)));
    assert!(matches!(press(&mut browser, "\x1b"), Some(Choice::Back)));
}

#[test]
fn a_studied_game_shows_its_notes_and_gives_hints() {
    let mut state =
        GameScreen::new(club().open(0).unwrap(), Opponent::new(&settings(English)), None, Theme::Plain);
    press(&mut state, "→→");
    assert_snapshot!(text(&mut state));
    press(&mut state, "t\n");
    settle(&mut state);
    assert!(text(&mut state).contains("Hint: d4xf6 (") && state.session.shown_ply() == 2);
    assert_eq!(press(&mut state, "]"), Some(Command::NextGame));
    assert_eq!(press(&mut state, "p\n"), Some(Command::Games));
}
