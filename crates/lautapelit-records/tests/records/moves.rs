//! The ways that people write moves.

use lautapelit_records::DiagnosticKind::{AmbiguousMove, IllegalMove, Repaired};

use crate::{FORK, entry, error, outline, record, warnings};

#[test]
fn every_spelling_of_coordinates() {
    for text in [
        "1. c3-d4 f6-e5 2. d4xf6 g7xe5",
        "1.C3-D4 F6-E5 2.D4:F6 G7XE5",
        "c3d4 f6e5 d4f6 g7e5",
        "1. cd4 fe5 2. d:f6 ge5",
        "1. c3xd4 1... f6-e5 2. d4-f6 2. ... g7xe5",
        "1 c3 - d4 f6-\ne5 2 d4 x f6, g7xe5.",
        "1.\u{a0}c3–d4 f6—e5 2. d4×f6 2… g7×e5",
        "1. с3-d4 f6-е5 2. d4хf6 g7:е5",
        "1. 22-18 11-15 2. 18:11 8:15",
    ] {
        assert_eq!(outline(&record("tammi", text)), "c3-d4 f6-e5 d4xf6 g7xe5", "{text}");
    }
}

#[test]
fn every_spelling_of_numbers() {
    for text in
        ["01. 32-28 17-22 02. 28x17 11x22 03. 37-32 07-11", "1. 3228 1722 2. 28x17 11x22 3. 37-32  7- 11"]
    {
        assert_eq!(outline(&record("international", text)), "32-28 17-22 28x17 11x22 37-32 7-11", "{text}");
    }
}

#[test]
fn every_path_of_a_capture() {
    for text in
        ["a1xh8", "a1xc3xf6xh8", "a1:d4:f6:h8", "a1xf6xh8", "a1-d4-f6-h8", "1. a1xc3 c3xf6 2. f6xh8", "ah8"]
    {
        let game = record("tammi", format!("[FEN \"W:WKa1:Bb2,e5,g7,a7\"] {text} a7-b6"));
        assert_eq!(outline(&game), "a1xc3xf6xh8 a7-b6", "{text}");
    }
}

#[test]
fn a_wrong_path_is_never_guessed() {
    for (text, rule) in
        [("a1xc3", "must go on"), ("a1xa3xh8", "cannot jump"), ("bh8", "no piece on that file")]
    {
        let error = error("tammi", format!("[FEN \"W:WKa1:Bb2,e5,g7,a7\"] {text}"));
        assert_eq!((error.kind(), error.ply()), (IllegalMove, Some(1)));
        assert!(error.to_string().contains(rule), "{error}");
    }
}

#[test]
fn later_play_settles_an_ambiguous_move() {
    for (reply, capture) in [("18-22", "30x21x14"), ("17-22", "30x23x14")] {
        let entry = entry("english", format!("[FEN \"{FORK}\"] 30x14 {reply}"));
        assert_eq!(outline(entry.record().unwrap()), format!("{capture} {reply}"));
        assert_eq!(entry.warnings(), []);
    }
}

#[test]
fn an_unsettled_move_is_the_smallest_by_text() {
    let entry = entry("english", format!("[FEN \"{FORK}\"] 30x14"));
    assert_eq!(outline(entry.record().unwrap()), "30x21x14");
    assert_eq!(warnings(&entry, AmbiguousMove), ["30x14 could be 30x21x14 or 30x23x14; read as 30x21x14"]);
}

#[test]
fn an_error_after_an_ambiguous_move_is_that_of_the_best_reading() {
    assert_eq!(error("english", format!("[FEN \"{FORK}\"] 30x14 17-22 14-18")).ply(), Some(3));
}

#[test]
fn morris_by_coordinates_and_by_numbers() {
    for text in [
        "1. d6 d2 2. f4 b4 3. f6 f2 4. b6xf2",
        "1 D6 d2 2 f4 b4 3 f6 f2 4 b6:f2",
        "1. 5 20 2. 14 11 3. 6 21 4. 4x21",
    ] {
        assert_eq!(outline(&record("morris", text)), "d6 d2 f4 b4 f6 f2 b6xf2", "{text}");
    }
    let slide = "[GameType \"70\"][FEN \"W:Wa4,d7,g7,b2:Bd1,g1,b4,f4:H0,0\"] 1. 10-1x23";
    assert_eq!(outline(&record("", slide)), "a4-a7xd1");
    assert!(error("morris", "d6 d2 f4 b4 f6 f2 b6 a1").to_string().contains("closing a mill removes"));
}

#[test]
fn the_first_mover_may_sit_on_the_low_ranks() {
    let entry = entry("english", "1. c3-d4 b6-c5 2. d4xb6");
    assert_eq!(outline(entry.record().unwrap()), "11-15 24-19 15x24");
    assert_eq!(warnings(&entry, Repaired).len(), 1);
    assert_eq!(outline(&record("english", "1. f6-e5")), "11-15");
}

#[test]
fn later_play_settles_two_ambiguous_moves_at_once() {
    let text = "[FEN \"W:Wc3,Kc5,g3,Kg5:BKa7\"] cd4 a7-b8 gh4 b8-a7 c3-b4 a7-b8 g3-f4";
    let game = record("tammi,must-capture=no", text);
    assert_eq!(outline(&game), "c5-d4 a7-b8 g5-h4 b8-a7 c3-b4 a7-b8 g3-f4");
}
