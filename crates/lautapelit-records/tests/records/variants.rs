//! The rules that change how a move or a position is written.

use lautapelit_records::Format;

use crate::{convert, entries, outline, pdn, record};

#[test]
fn golden_games_are_written_as_they_are_stored() {
    let stored = include_str!("../golden/variants.pdn");
    let games = entries("", stored);
    assert!(games.iter().all(|game| game.record().is_ok() && game.warnings().is_empty()));
    assert!(convert(&games, Format::Pdn).lines().eq(stored.lines()));
    assert!(convert(&games, Format::JsonLines).lines().eq(include_str!("../golden/variants.jsonl").lines()));
}

#[test]
fn the_separator_tells_a_step_from_a_capture_with_the_same_ends() {
    let read = |m| outline(&record("tammi,must-capture=no", format!("[FEN \"W:WKa1:Bc7,e5,e7,h8\"] 1. {m}")));
    assert_eq!(read("a1xb6"), "a1xf6xd8xb6");
    let twins = |m| record("tammi,must-capture=no", format!("[FEN \"W:WKc1:Bc5,e3,e5,h8\"] 1. {m}"));
    assert_eq!(["c1-a3", "c1xa3"].map(|m| outline(&twins(m))), ["c1-a3", "c1xf4xd6xa3"]);
    assert!(pdn(&twins("c1xa3")).contains("c1xf4xd6xa3"));
}

#[test]
fn thai_captures_may_have_a_dash() {
    assert_eq!(outline(&record("thai", "[FEN \"W:W22:B18,1\"] 1. 22-15")), "22x15");
}

#[test]
fn each_mill_may_remove_a_man() {
    for m in ["a7xc3xd2", "a7xd2xc3", "a7 xc3 xd2", "1x16x20"] {
        let game = record("morris,removals=each", format!("[FEN \"W:Wa1,a4,d7,g7:Bc3,d2,f4:H5,5\"] 1. {m}"));
        assert_eq!(outline(&game), "a7xc3xd2", "{m}");
    }
}

#[test]
fn the_steps_of_a_frisian_king_are_read_as_lidraughts_writes_them() {
    for counts in ["+0+350", "H3:F40:+0+350", "+0+3"] {
        let game = record("frisian", format!("[FEN \"W:W36,K50:B1:{counts}\"]"));
        assert_eq!(game.start().to_string(), "W:W36,K50:B1:+0+350", "{counts}");
    }
}
