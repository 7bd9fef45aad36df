//! Which game is it.

use lautapelit_records::DiagnosticKind::{InferredVariant, NoVariantFits};

use crate::{entries, error, record, warnings};

/// White must capture backward, which Czech men cannot, and takes one man where Brazilian rules want two.
const RUSSIAN_ONLY: &str = "[FEN \"W:Wd4,h2:Bc3,g3,g5\"] 1. d4xb2 *\n";
/// White leaves a backward capture alone.
const CZECH_ONLY: &str = "[FEN \"W:Wd4:Bc3\"] 1. d4-e5 *\n";
const EITHER: &str = "1. c3-d4 *\n";

fn variants(text: &str) -> Vec<String> {
    entries("", text).iter().map(|entry| entry.record().unwrap().variant().to_string()).collect()
}

#[test]
fn tags_name_the_rules() {
    for (tags, variant) in [
        (r#"[GameType "28"]"#, "spanish"),
        (r#"[GameType "26,B,10,10,N2,1"]"#, "brazilian"),
        (r#"[GameType "23,W,8,8,A0,0"]"#, "pool,first=white"),
        (r#"[gametype "70"]"#, "morris"),
        (r#"[GameType "70"][Variant "lasker-morris"]"#, "lasker"),
        (r#"[GameType "25"][Variant "tammi,capture-priority=most"]"#, "tammi,capture-priority=most"),
        (r#"[GameType "20"][Variant "Checkers"]"#, "international"),
        (r#"[GameType "20"][Variant "From Position"]"#, "international"),
        (r#"[Variant "American/English"]"#, "english"),
        (r#"[Variant "American pool"]"#, "pool"),
        (r#"[GameType "31,B,8,8,N2,0"]"#, "thai"),
        (r#"[GameType "40,W,10,10,N2,0"]"#, "frisian"),
        (r#"[GameType "96"]"#, "breakthrough"),
        (r#"[GameType "97"]"#, "frysk"),
        (r#"[GameType "98"]"#, "antidraughts"),
        (r#"[GameType "20"][Variant "Antidraughts"]"#, "antidraughts"),
        (r#"[GameType "20"][Variant "Killer draughts"]"#, "killer"),
        (r#"[GameType "40"][Variant "Frysk!"]"#, "frysk"),
        (r#"[GameType "25"][Variant "Giveaway"]"#, "poddavki"),
        (r#"[Variant "Поддавки"]"#, "poddavki"),
        (r#"[Variant "Suicide checkers"]"#, "english,goal=giveaway"),
        (r#"[Variant "Morabaraba"]"#, "morabaraba"),
    ] {
        assert_eq!(variants(tags), [variant], "{tags}");
    }
    assert_eq!(record("czech", r#"[GameType "40"] 1. c3-d4"#).variant().to_string(), "czech");
}

#[test]
fn the_notation_and_the_moves_tell() {
    for (text, variant) in [
        ("1. 32-28", "international"),
        ("1. 11-15", "english"),
        ("1. 21-17", "italian"),
        (EITHER, "russian"),
        (CZECH_ONLY, "czech"),
        ("[FEN \"W:W28:B1,27\"] 1. 28x26", "frisian"),
        ("1. 46-41", "frysk"),
        ("1. 5-9 25-21", "thai"),
        ("1. 25-22 8-11", "thai"),
        ("[FEN \"B:W20-23:B9-12\"]", "english"),
        ("[FEN \"B:W20-23,33:B9-12\"]", "international"),
        ("1. d6 d2", "morris"),
        ("1. 5 20", "morris"),
        ("1. a1 d2 2. a1-a4", "lasker"),
        ("[Variant \"American/English\"] 1. 32-28", "international"),
    ] {
        assert_eq!(variants(text), [variant], "{text}");
    }
}

#[test]
fn most_of_the_file_decides_even_for_its_first_game() {
    assert_eq!(
        variants(&[EITHER, RUSSIAN_ONLY, CZECH_ONLY, CZECH_ONLY, "[Event \"\"]"].concat()),
        ["czech", "russian", "czech", "czech", "czech"]
    );
}

#[test]
fn a_long_file_can_change_its_mind() {
    let padded = format!("{{{}}} {RUSSIAN_ONLY}", " ".repeat(600_000));
    let text = [&*padded.repeat(2), &CZECH_ONLY.repeat(5), EITHER].concat();
    assert_eq!(variants(&text).last().unwrap(), "czech");
}

#[test]
fn what_was_inferred_is_said_once() {
    let said: Vec<_> =
        entries("", EITHER.repeat(2)).iter().map(|entry| warnings(entry, InferredVariant)).collect();
    assert_eq!(said, [vec!["no tag names the rules; inferred russian"], vec![]]);
}

#[test]
fn when_nothing_fits_the_nearest_explains() {
    let error = error("", "1. 9-14 23-18 2. 10-15");
    assert_eq!((error.kind(), error.ply()), (NoVariantFits, Some(3)));
    let message = error.to_string();
    assert!(message.starts_with("no variant replays the game; in english, "), "{message}");
    assert!(message.ends_with("a capture is compulsory (14x23)"), "{message}");
}
