//! The rules that change how a move or a position is written.

use lautapelit_records::Format;
use serde_json::Value;

use crate::{convert, entries, entry, outline, pdn, record};

#[test]
fn golden_games_are_written_as_they_are_stored() {
    let (stored, json) = (include_str!("../golden/variants.pdn"), include_str!("../golden/variants.jsonl"));
    let games = entries("", stored);
    assert!(games.iter().all(|game| game.record().is_ok() && game.warnings().is_empty()));
    // Thai is stored in English numbers, and is written in the standard's.
    let rest = |text: &str, end| {
        let games = text.replace("\r\n", "\n");
        Vec::from_iter(games.split(end).filter(|game| !game.contains("thai")).map(String::from))
    };
    assert_eq!(rest(&convert(&games, Format::Pdn), "*\n\n"), rest(stored, "*\n\n"));
    assert_eq!(rest(&convert(&games, Format::JsonLines), "\n"), rest(json, "\n"));
}

#[test]
fn what_releases_wrote_opens_as_the_same_games_and_converts_to_them() {
    let games = |json: &str| {
        let game = |line| {
            let game: Value = serde_json::from_str(line).unwrap();
            let mut annotations = game["annotations"].as_array().unwrap().clone();
            // In Thai, a variation that does not replay becomes a comment, since its numbers are the old ones.
            annotations
                .retain(|annotation| annotation.get("unplayed").or(annotation.get("comment")).is_none());
            (["variant", "position", "moves", "result", "winner"].map(|key| game[key].clone()), annotations)
        };
        Vec::from_iter(json.lines().map(game))
    };
    for (stored, json) in [
        (include_str!("../golden/variants.pdn"), include_str!("../golden/variants.jsonl")),
        (include_str!("../golden/stored.pdn"), include_str!("../golden/stored.jsonl")),
    ] {
        for text in [stored, &convert(&entries("", stored), Format::Pdn)] {
            assert_eq!(games(&convert(&entries("", text), Format::JsonLines)), games(json));
        }
    }
}

#[test]
fn the_first_mover_in_thai_has_the_high_numbers() {
    for tags in ["[GameType \"31,B,8,8,N2,0\"]", "[GameType \"31\"]", "[GameType \"31\"][Result \"*\"]"] {
        let entry = entry("", format!("{tags} 1. 25-22 8-11 *"));
        assert_eq!((&*outline(entry.record().unwrap()), entry.warnings()), ("8-11 25-22", &[][..]));
    }
    let text = "[GameType \"31,B,8,8,N2,0\"]\n[FEN \"B:W9,K10:B22,23\"]\n[Result \"*\"]\n\n\
                1. 23-19 (1. 23-20) /FEN \"W:WK1:BK31\"/ 1... 1-5 *\n";
    let game = record("", text);
    assert_eq!((&*game.start().to_string(), &*pdn(&game)), ("B:WK23,24:B10,11", text));
    // A man on the crowning row shows that these are not the English numbers of our early files.
    let short = record("", "[GameType \"31\"][Result \"*\"][FEN \"B:W1:B32\"] *");
    assert_eq!(short.start().to_string(), "B:W32:B1");
    let english = entry("", "[GameType \"31,B,8,8,N2,0\"] 1. 8-11");
    assert_eq!(
        (english.warnings().len(), pdn(english.record().unwrap()).lines().last()),
        (1, Some("1. 25-22 *"))
    );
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
    assert_eq!(outline(&record("thai", "[FEN \"W:W11:B15,32\"] 1. 11-18")), "22x15");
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
