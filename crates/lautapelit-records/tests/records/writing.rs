//! What is written, byte for byte.

use lautapelit_core::{Position, Tammi};
use lautapelit_records::{Format, RecordBuilder, RecordError, WriteError, Writer};

use crate::{convert, entries, outline, pdn, record};

const MESSY: &str = include_str!("../golden/messy.pdn");
const TIDY: &str = include_str!("../golden/tidy.pdn");

#[test]
fn pdn_is_as_promised() {
    assert_eq!(convert(&entries("", MESSY), Format::Pdn), TIDY);
    assert_eq!(convert(&entries("", TIDY), Format::Pdn), TIDY);
}

#[test]
fn json_lines_are_as_promised() {
    for text in [MESSY, TIDY] {
        assert_eq!(convert(&entries("", text), Format::JsonLines), include_str!("../golden/tidy.jsonl"));
    }
}

#[test]
fn an_overruled_tag_is_kept_under_another_name() {
    let game = record("tammi", r#"[GameType "40"][Variant "Frisian"][Result "adjourned"] 1. c3-d4"#);
    let written = record("", pdn(&game));
    let names = ["GameType", "Variant", "Result", "OriginalGameType", "OriginalVariant", "OriginalResult"];
    assert_eq!(
        names.map(|name| written.tag(name).unwrap()),
        ["25", "tammi", "*", "40", "Frisian", "adjourned"]
    );
}

#[test]
fn a_comment_cannot_break_out() {
    for (comment, written) in
        [("a} 1-0 {b", "{a) 1-0 {b}"), ("\u{1b}[2J", "{ [2J}"), ("\n[A \"a\"]\n{", "{\n[A \"a\"]\n(}")]
    {
        let mut builder = RecordBuilder::new(Tammi::new());
        builder.comment(comment);
        let mut text = Vec::new();
        assert!(!Writer::new(&mut text, Format::Pdn).write_record(&builder.finish()).unwrap().is_empty());
        assert_eq!(outline(&record("", text)), written);
    }
}

#[test]
fn the_builder_refuses_what_pdn_cannot_say() {
    let mut builder = RecordBuilder::new(Tammi::new());
    let step = builder.position().parse_move("c3-d4").unwrap();
    assert_eq!(builder.mark("!"), Err(RecordError::BadMark));
    assert_eq!(builder.start_variation(), Err(RecordError::NoMoveToVary));
    assert_eq!(builder.end_variation(), Err(RecordError::NoOpenVariation));
    assert_eq!(builder.set_up(lautapelit_core::Russian::new()), Err(RecordError::WrongVariant));
    builder.play(step).unwrap();
    assert!(builder.play(step).is_err());
    assert_eq!(builder.mark("}"), Err(RecordError::BadMark));
    assert_eq!(builder.finish().set_tag("A \"a\"] [B", ""), Err(RecordError::BadTagName));
}

#[test]
fn whatever_reads_as_a_space_ends_an_unclosed_tag_as_one() {
    for blank in [' ', '\u{8}', '\u{1a}', '\u{200b}'] {
        let read = crate::entries("", format!("[GameType \"25\"{blank}\n*"));
        assert_eq!(
            crate::convert(&read, Format::Pdn),
            "[GameType \"25\"]\n[Result \"*\"]\n\n*\n",
            "{blank:?}"
        );
    }
}

#[test]
fn json_escapes_what_could_steer_a_terminal_or_end_a_line() {
    let mut builder = RecordBuilder::new(Tammi::new());
    builder.comment("a\u{7f}\u{9b}ä\u{2028}b");
    let mut text = Vec::new();
    Writer::new(&mut text, Format::JsonLines).write_record(&builder.finish()).unwrap();
    assert!(String::from_utf8(text).unwrap().contains(r#""a\u007f\u009bä\u2028b""#));
}

#[test]
fn a_broken_game_that_would_fall_apart_is_not_carried_over() {
    // Above a tag the second line is a title, and alone it ends a game in its middle.
    let read = entries("", "[Event \"a\"][White \"a\"][FEN \"x\"]\nwords *1\n[Event \"b\"][White \"b\"] *");
    let written = Writer::new(Vec::new(), Format::Pdn).write_entry(&read[0]);
    assert!(matches!(written, Err(WriteError::Unreadable)), "{written:?}");
}

#[test]
fn a_turned_games_broken_variation_does_not_come_alive() {
    let game = record("pool", "1. c3-d4 f6-e5 (1... a3-b4) *");
    assert_eq!(outline(&record("", pdn(&game))), "11-15 22-18 {(1... a3-b4)}");
}

#[test]
fn a_set_up_opens_the_game_after_any_kind_of_remark() {
    for remark in ["{a}", "$1", "!", "!!!", "[", "{a} words"] {
        let game =
            record("international", format!(r#"[White "A"] {remark} /FEN "B:WK1:BK32"/ 1... 32-27 *"#));
        assert_eq!(game.start().to_string(), "B:WK1:BK32", "{remark}");
    }
}

#[test]
fn a_long_game_type_stays_only_if_it_is_true_of_the_text() {
    for (variant, old, new) in [
        ("", "25,W,8,8,A0,0", "25,W,8,8,A0,0"),
        ("", "28,W,8,8,N1,1", "28,W,8,8,N1,1"),
        ("", "25,W,8,8,N2,0", "25"),
        ("", "20,W,10,10,N1,0", "20"),
        ("", "english", "21"),
        ("english,first=white", "21,B,8,8,N1,0", "21"),
    ] {
        let game = record("", pdn(&record(variant, format!("[GameType \"{old}\"]"))));
        assert_eq!(
            (game.tag("GameType"), game.tag("OriginalGameType")),
            (Some(new), (old != new).then_some(old))
        );
    }
    let text = pdn(&record("", r#"[GameType "23,W,8,8,A0,0"][FEN "W:W22:BK4"] 1. 22-18 /FEN "W:W29:B4"/"#));
    assert!(
        text.contains(r#"[FEN "W:Wc3:BKh8"]"#) && text.ends_with("1. c3-d4 /FEN \"W:Wa1:Bh8\"/ *\n"),
        "{text}"
    );
}

#[test]
fn parentheses_hold_only_play() {
    let game = record("tammi", "1. c3-d4 () (()) (a fine move) (1947) (1. a3-a4 {x}) (1. a3-a4 ()) f6-e5");
    let text = pdn(&game).replace('\n', " ");
    assert!(
        text.ends_with("1. c3-d4 {(a fine move)} {(1947)} (1. a3-a4 {x}) {(1. a3-a4 ())} 1... f6-e5 * "),
        "{text}"
    );
    let game = record("tammi", "[White \"A\"] (a remark) /FEN \"W:Wa1:Bh8\"/ 1. a1-b2");
    assert_eq!(record("", pdn(&game)).start(), game.start());
}
