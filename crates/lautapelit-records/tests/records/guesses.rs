//! A guess is never written as a fact.

use lautapelit_core::{Position, Preset};
use lautapelit_records::{Annotation, Format, Reader};
use serde_json::{Value, json};

use crate::{FORK, convert, entries, entry, outline, pdn, record};

fn json(variant: &str, text: &str) -> Value {
    serde_json::from_str(&convert(&entries(variant, text), Format::JsonLines)).unwrap()
}

#[test]
fn the_rules_are_named_only_if_no_others_fit() {
    for (text, game_type) in [
        ("1. 32-28 19-23", None),
        ("1. c3-d4", None),
        ("1. d6 d2", None),
        ("[White \"No show\"]", None),
        ("[Variant \"American/English\"] 1. 11-15", None),
        ("[FEN \"W:W28:B1,27\"] 1. 28x26", None),
        ("[FEN \"W:W38:B1,37\"] 1. 38-33", Some("20")),
        ("1. 46-41", Some("97")),
    ] {
        let once = pdn(&record("", text));
        assert_eq!(record("", &once).tag("GameType"), game_type, "{text}");
        assert_eq!(pdn(&record("", &once)), once);
        assert_eq!(
            json("", text)["variant_is_guessed"],
            json!(game_type.is_none().then_some(true)),
            "{text}"
        );
    }
    assert!(pdn(&record("russian", "1. c3-d4")).contains("[GameType \"25\"]"));
}

#[test]
fn a_game_of_guessed_rules_keeps_its_squares_and_its_men() {
    for (preset, text, written) in [
        (Preset::Russian, "1. 22-18 11-15", "1. 22-18 11-15 *"),
        (Preset::Russian, "[FEN \"W:W21-22:B4\"]", "[FEN \"W:W21,22:B4\"]"),
        (Preset::Pool, "1. cd4 fe5", "1. c3-d4 f6-e5 *"),
        (Preset::English, "[FEN \"W:W1:B20\"]", "[FEN \"W:W1:B20\"]"),
        (Preset::English, "[FEN \"?\"]", "[FEN \"?\"]"),
    ] {
        let read = |text: &str| {
            Reader::new(text.as_bytes()).prefer(preset).next().unwrap().unwrap().into_record().unwrap()
        };
        let (game, text) = (read(text), pdn(&read(text)));
        assert!(text.contains(written) && !text.contains("GameType"), "{text}");
        assert_eq!((game.variant(), read(&text).to_game()), (preset.variant(), game.to_game()));
    }
}

#[test]
fn a_guess_outlasts_annotating_and_playing_on() {
    let mut game = record("", format!("[FEN \"{FORK},4\"] 30x14"));
    game.annotate([Annotation::new().comment("Good.")]).unwrap();
    assert!(pdn(&game).ends_with(" 30x14 {Good.} *\n"), "{}", pdn(&game));
    let mut played = game.to_game().unwrap();
    played.play(played.position().parse_move("4-8").unwrap()).unwrap();
    game.set_game(&played);
    let text = pdn(&game);
    assert!(text.contains(" 30x14 ") && !text.contains("GameType"), "{text}");
    assert!(!pdn(&entry("", "1. c3-d4 f6-e5 2. a1-a8").legal_part().unwrap()).contains("GameType"));
}

#[test]
fn a_move_that_fits_several_keeps_its_text() {
    for (variant, fen, moves, written) in [
        ("english", FORK, "30:14 (30x21x14)", "1... 30x14 (1... 30x21x14) *"),
        ("english", FORK, "30x23x14 (30x14)", "1... 30x23x14 (1... 30x14) *"),
        ("english", FORK, "30x14 17-22", "1... 30x23x14 2. 17-22 *"),
        ("tammi", "W:Wc3,Kc5:Bh8", "cd4", "1. cd4 *"),
    ] {
        let game = record(variant, format!("[FEN \"{fen}\"] {moves}"));
        assert_eq!(pdn(&game).lines().last(), Some(written));
        assert_eq!(outline(&record("", pdn(&game))), outline(&game));
    }
    assert_eq!(json("english", &format!("[FEN \"{FORK}\"] 30x14"))["moves"], json!(["30x14"]));
    let many = record("english", format!("/FEN \"{FORK}\"/ 30x14 ").repeat(200));
    assert_eq!(pdn(&many).matches("30x14").count(), 200);
}

#[test]
fn an_open_turn_stays_open_unless_a_move_shows_it() {
    let fen = |moves| {
        record("", pdn(&record("tammi", format!("[FEN \"?:Wa1:Bh8\"] {moves}")))).tag("FEN").map(String::from)
    };
    assert_eq!([fen("*").unwrap(), fen("h8-g7").unwrap()], ["?:Wa1:Bh8", "B:Wa1:Bh8"]);
}

#[test]
fn the_result_that_gives_way_is_kept() {
    assert!(pdn(&record("tammi", "[Result \"0-1\"] 1. c3-d4 1-0")).ends_with("1. c3-d4 {1-0} *\n"));
}
