//! The files of other programs.

use lautapelit_records::DiagnosticKind::{BadPosition, Repaired, UnsupportedGame};

use crate::{entry, error, outline, pdn, record, warnings};

const SANMILL_FEN: &str = "********/O*@*O*@*/*@****** b p p 2 7 3 6 0 0 0 0 0 0 0 0 3";

#[test]
fn lidraughts_games_from_a_position() {
    let game = record("", r#"[GameType "99"][FEN "W:W28,50:B19:H3:F21"] 21. 28-23 19x28 *"#);
    let expected = "[GameType \"20\"]\n[FEN \"W:W28,50:B19\"]\n[Result \"*\"]\n[OriginalGameType \"99\"]\n\
                    [OriginalFEN \"W:W28,50:B19:H3:F21\"]\n\n21. 28-23 19x28 *\n";
    assert_eq!(pdn(&game), expected);
    assert_eq!(outline(&record("", r#"[GameType "20"][FEN "?"] 1. 32-28"#)), "32-28");
}

#[test]
fn playstrategys_spanish_board_is_a_mirror_image() {
    for name in ["Spanish", "Portuguese"] {
        let entry = entry("", format!("[Variant \"{name}\"] 1. c3-d4 b6-c5 2. d4xb6"));
        assert_eq!(
            warnings(&entry, Repaired),
            ["the moves have a dark a1; the board is read in mirror image"]
        );
        let game = entry.record().unwrap();
        assert_eq!((&*game.variant().to_string(), &*outline(game)), ("spanish", "10-14 21-18 14x21"));
        assert_eq!(record("", pdn(game)).tag("Variant"), Some(name));
    }
    assert_eq!(outline(&record("spanish", "1. f3-e4")), "10-14");
    // White may not capture backward in Spanish, and the game is no less illegal for that.
    assert!(entry("", "1. c3-d4 f6-e5 2. a3-b4").record().is_err());
}

#[test]
fn sanmills_names_are_read_and_kept() {
    for (name, variant) in
        [("Nine Men's Morris", "morris"), ("Twelve Men’s Morris", "twelve"), ("Lasker Morris", "lasker")]
    {
        let once = pdn(&record("", format!("[Variant \"{name}\"] 1. d6 d2")));
        let again = entry("", &once);
        let game = again.record().unwrap();
        assert_eq!((&*game.variant().to_string(), game.tag("Variant")), (variant, Some(name)));
        assert_eq!((again.warnings(), pdn(game)), (&[][..], once));
    }
}

#[test]
fn sanmills_other_games_are_refused_by_name() {
    for name in [
        "Russian Mill",
        "Dooz",
        "Cheng San Qi",
        "Cham Gonu",
        "Zhi Qi",
        "Da San Qi",
        "Nerenchi",
        "Mul-Mulan",
        "El Filja",
        "Custom",
    ] {
        let error = error("", format!("[Variant \"{name}\"] 1. d6 d2"));
        assert_eq!(
            (error.kind(), error.to_string()),
            (UnsupportedGame, format!("{name} is not a supported game"))
        );
    }
}

#[test]
fn such_a_game_that_was_once_written_as_morris_still_opens() {
    for name in ["Dooz", "Twelve Men's Morris"] {
        let entry =
            entry("", format!("[Variant \"{name}\"]\n[Result \"*\"]\n[GameType \"70\"]\n\n1. d6 d2 *\n"));
        assert_eq!(entry.record().unwrap().variant().to_string(), "morris");
    }
}

#[test]
fn sanmills_position_is_read_and_kept() {
    let game = record("", format!("[Variant \"Nine Men's Morris\"][FEN \"{SANMILL_FEN}\"] 3... a7"));
    assert_eq!(game.start().to_string(), "B:Wd2,d6:Bb4,f4,g7:H7,6");
    assert_eq!(record("", pdn(&game)).tag("FEN"), Some(SANMILL_FEN));
    for (from, to, cause) in [
        ("6 0 0", "6 0 1", "removal is owed"),
        ("O*@*O", "O*X*O", "three rings"),
        ("/*@", "/@", "three rings"),
    ] {
        let error = error("morris", format!("[FEN \"{}\"]", SANMILL_FEN.replace(from, to)));
        assert!(error.kind() == BadPosition && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn annotations_may_stand_before_a_removal() {
    for (last, expected) in
        [("a7!xd6", "a7xd6 !"), ("a7 $1 {mill} xd6?", "a7xd6 $1 {mill} $2"), ("a7 xd6", "a7xd6")]
    {
        assert_eq!(
            outline(&record("morris", format!("1. a1 d6 2. a4 b4 3. {last} d6"))),
            format!("a1 d6 a4 b4 {expected} d6")
        );
    }
}

#[test]
fn a_record_may_end_before_a_removal() {
    let entry = entry("morris", "1. a1 d6 2. a4 b4 3. a7 *");
    assert_eq!(
        (&*outline(entry.record().unwrap()), warnings(&entry, Repaired).len()),
        ("a1 d6 a4 b4 {a7}", 1)
    );
}

#[test]
fn replies_in_parentheses_are_named_as_the_cause() {
    let message = |moves| error("", format!("[FEN \"W:W28,33,38,39:B12,18,19\"] {moves}")).to_string();
    assert!(message("28-23 (19x28) 33x13").ends_with("remove the parentheses"));
    assert!(!message("28-23 (19x28) 33-29").contains("parenthes"));
}

#[test]
fn the_tags_that_tell_the_game_come_before_any_that_stop_lidraughts() {
    for odd in ["Белые \"Иванов\"", "White_Elo \"2000\"", "Round2 \"1\"", "Event \"Cup [final]\""]
    {
        let text = pdn(&record(
            "russian",
            format!("[Site \"a\"][{odd}][Black \"b\"][FEN \"W:Wc3:Bf6\"] 1. cd4 0-1"),
        ));
        let game = "[FEN \"W:Wc3:Bf6\"]\n[Result \"0-1\"]\n[GameType \"25\"]";
        assert_eq!(text, format!("[Site \"a\"]\n{game}\n[{odd}]\n[Black \"b\"]\n\n1. c3-d4 *\n"));
    }
}
