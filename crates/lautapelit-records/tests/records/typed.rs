//! Positions and moves as people type them.

use lautapelit_core::{AnyPosition, Position};
use lautapelit_records::{parse_moves, parse_position};

use crate::FORK;

fn position(variant: &str, text: &str) -> AnyPosition {
    AnyPosition::parse(variant.parse().unwrap(), text).unwrap()
}

#[test]
fn every_form_of_a_position() {
    let hub = format!("BB{}w", "e".repeat(30));
    for (variant, text, same) in [
        ("international", "W:W31,32,33:B1,2,3:H0:F1", "W:W31,32,33:B1,2,3"),
        ("russian", " W:Wa3,c3:Bb8,d8:H0:F1.", "W:Wa3,c3:Bb8,d8"),
        ("international", r#"[FEN "W:W31-50:B1-20"]"#, "start"),
        ("international", "/FEN “W:W31–50:B1–20”/", "start"),
        ("international", "Wbbbbbbbbbbbbbbbbbbbbeeeeeeeeeewwwwwwwwwwwwwwwwwwww", "start"),
        ("english", &hub, "B:W32:BK1"),
        ("morris", "O*******/********/*******@ w p p 1 8 1 8 0 0 0 0 0 0 0 0 2", "W:Wd5:Ba7:H8,8"),
        ("tammi", "Start", "start"),
    ] {
        assert_eq!(parse_position(variant.parse().unwrap(), text), Ok(position(variant, same)), "{text}");
    }
}

#[test]
fn a_bad_position_is_marked_and_never_repaired() {
    for (text, marked, cause) in [
        ("W:Wa1,a2:Bh8", "a2", "light square"),
        ("W:Wb8:Bh8", "b8", "crowning row"),
        ("W:W1 2:B5", "2", "expected"),
        ("Wbbbeeewww", "Wbbbeeewww", "for each square"),
        ("", "", "side to move"),
    ] {
        let error = parse_position("tammi".parse().unwrap(), text).unwrap_err();
        assert!(&text[error.span()] == marked && error.to_string().contains(cause), "{text}: {error:?}");
    }
}

#[test]
fn every_form_of_moves() {
    for (variant, start, text, same) in [
        ("international", "start", "32-28 19-23 28-19", "32-28 19-23 28x19"),
        ("international", "start", "32-28, 19-23, 28x19", "32-28 19-23 28x19"),
        ("international", "start", "1. 32–28 {a} (31-27) 19–23 2. 28×19 2-0", "32-28 19-23 28x19"),
        ("international", "start", "32-28! 19-23?", "32-28 19-23"),
        ("russian", "start", "cd4 fe5 d:f6", "c3-d4 f6-e5 d4xf6"),
        ("russian", "start", "c3d4\r\nf6e5\r\nd4f6", "c3-d4 f6-e5 d4xf6"),
        ("morris", "start", "1 4 2 5 3x4", "a7 b6 d7 d6 g7xb6"),
        ("morris", "start", "a7 b6 d7 d6 g7 xb6", "a7 b6 d7 d6 g7xb6"),
        ("english", FORK, "30x14 17-22", "30x23x14 17-22"),
        ("tammi", "start", " ", ""),
    ] {
        let mut now = position(variant, start);
        let strict = |word| now.parse_move(word).inspect(|&m| now = now.play_unchecked(m)).unwrap();
        let expected: Vec<_> = same.split_whitespace().map(strict).collect();
        assert_eq!(parse_moves(position(variant, start), text), Ok(expected), "{text}");
    }
}

#[test]
fn bad_moves_are_marked_and_never_skipped() {
    for (variant, start, text, marked, cause) in [
        ("tammi", "start", "c3-d4 f6-e5 a3-b4", "a3-b4", "a capture is compulsory (d4xf6)"),
        ("tammi", "start", "c3-d4 f6-e6", "e6", "light square"),
        ("tammi", "start", "c3-d4 then f6-e5", "t", "expected"),
        ("tammi", "start", "c3-d4 * f6-e5", "f6-e5", "the end of the moves"),
        ("tammi", "start", "c3-d4 {f6-e5", "{f6-e5", "close the comment"),
        ("tammi", "start", "[FEN \"W:Wc3:B\"]", "[FEN \"W:Wc3:B\"]", "no tags"),
        ("tammi", "start", "c3-d4 - a3-b4", "- a3-b4", "a move"),
        ("tammi", "W:Wc3,Kc5:Bh8", "cd4", "cd4", "just one piece"),
        ("english", FORK, "30x14", "30x14", "it could be"),
        ("morris", "start", "a7 b6 d7 d6 g7", "g7", "closing a mill removes"),
    ] {
        let error = parse_moves(position(variant, start), text).unwrap_err();
        assert!(
            text[error.span()].starts_with(marked) && error.to_string().contains(cause),
            "{text}: {error:?}"
        );
    }
    let (word, tried_in) =
        parse_moves(position("tammi", "W:Wc3:Bh8"), "cd4 h8-h7").unwrap_err().refused_move().unwrap();
    assert_eq!((word, tried_in), (4..9, position("tammi", "B:Wd4:Bh8")));
}
