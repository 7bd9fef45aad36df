//! One broken game costs only itself.

use std::io::{self, Read};

use lautapelit_records::DiagnosticKind::{BadPosition, IllegalMove, Syntax, UnsupportedGame};
use lautapelit_records::Reader;

use crate::{entries, error};

#[test]
fn a_broken_game_has_its_place_and_its_rule() {
    const GOOD: &str = "[GameType \"25\"]\n1. c3-d4 {fine} *\n\n";
    for (broken, kind, line, ply, message) in [
        (
            "1. c3-d4 f6-e5\n2. a3-b4 *",
            IllegalMove,
            6,
            Some(3),
            "a3-b4 is illegal: a capture is compulsory (d4xf6)",
        ),
        ("1. c3-c4", IllegalMove, 5, Some(1), "c3-c4 is illegal: c4 is a light square"),
        ("1. 22-33", IllegalMove, 5, Some(1), "22-33 is illegal: there is no such square on this board"),
        ("1. c3-d4 f6-", Syntax, 5, Some(2), "\"f6-\" is not a move"),
        ("1. c3-d4 f6-e5 2. banana", Syntax, 5, Some(3), "\"banana\" is not a move"),
        ("1. c3-d4 ) *", Syntax, 5, Some(2), "\")\" is not a move"),
        ("1. c3-d4 {oops f6-e5 *", Syntax, 5, None, "the comment is never closed: a } is missing"),
        ("1. c3-d4 (1. a3-b4 f6-e5 *", Syntax, 5, None, "the variation is never closed: a ) is missing"),
        (
            "[FEN \"W:Wa1,a1:Bh8\"] *",
            BadPosition,
            5,
            None,
            "bad position W:Wa1,a1:Bh8: there are two pieces on a1",
        ),
        ("[Variant \"Turkish\"] *", UnsupportedGame, 5, None, "Turkish draughts is not a supported game"),
    ] {
        let games = entries("", format!("{GOOD}[GameType \"25\"]\n{broken}\n\n{GOOD}"));
        assert_eq!(
            games.iter().map(|entry| entry.record().is_ok()).collect::<Vec<_>>(),
            [true, false, true],
            "{broken}"
        );
        let error = games[1].record().unwrap_err();
        assert_eq!((error.kind(), error.game(), error.line(), error.ply()), (kind, 2, line, ply), "{broken}");
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn other_games_are_refused_by_name() {
    for (tag, name) in [
        ("GameType \"27,W,12,12,N2,0\"", "Canadian"),
        ("GameType \"30\"", "Turkish"),
        ("GameType \"23,B,8,8,A1,1\"", "Jamaican"),
        ("Variant \"Losing morris\"", "giveaway morris"),
        ("GameType \"77\"", "GameType 77"),
        ("Variant \"tammi,kings=no\"", "no such switch"),
    ] {
        assert!(error("", format!("[{tag}] *")).to_string().contains(name), "{tag}");
    }
}

#[test]
fn other_text_is_no_game() {
    assert!(error("", "Dear Aino,\nhere are the games.\n").to_string().contains("not a game record"));
}

#[test]
fn messages_cannot_steer_a_terminal() {
    let message = error("tammi", format!("[FEN \"\u{1b}[2J\u{202e}{}\"]", "x".repeat(9_000))).to_string();
    assert!(message.len() < 200 && !message.contains(['\u{1b}', '\u{202e}']), "{message:?}");
}

#[test]
fn a_failing_source_ends_the_reading() {
    struct Failing;

    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }

    let results: Vec<_> = Reader::new(Failing).map(|entry| entry.unwrap_err().kind()).collect();
    assert_eq!(results, [io::ErrorKind::TimedOut]);
}
