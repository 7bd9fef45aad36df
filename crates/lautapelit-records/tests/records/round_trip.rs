//! Random games with variations and hostile text read back as they were written.

use lautapelit_core::{AnyPosition, Color, Position};
use lautapelit_fixtures::strategies::{positions, variants};
use lautapelit_records::{Format, GameResult, Item, Record, RecordBuilder, Writer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{convert, entries, pdn, record};

#[derive(Clone, Debug)]
enum Edit {
    Play(usize),
    Mark(String),
    Glyph(u16),
    Comment(String),
    Start,
    End,
    Restart,
}

fn hostile_text() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "\"",
        "\\",
        "[",
        "]",
        "{",
        "}",
        "(",
        ")",
        "\n",
        "\r",
        "\0",
        "\u{1b}",
        "\u{85}",
        "%",
        "*",
        " ",
        "”",
        "u{a}",
        "1-0",
        "1. c3-d4",
        "[Event \"x\"]",
        "ä",
        "Ж",
        "\u{feff}",
        "/",
        "$1",
        "?",
    ];
    let piece = prop_oneof![4 => prop::sample::select(PIECES).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..10).prop_map(|pieces| pieces.concat())
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let edit = prop_oneof![
        30 => any::<usize>().prop_map(Edit::Play),
        2 => "[!?]{1,3}".prop_map(Edit::Mark),
        1 => any::<u16>().prop_map(Edit::Glyph),
        3 => hostile_text().prop_map(Edit::Comment),
        3 => Just(Edit::Start),
        4 => Just(Edit::End),
        1 => Just(Edit::Restart),
    ];
    prop::collection::vec(edit, 0..150)
}

/// Edits that do not fit where they come are skipped.
fn build(start: AnyPosition, edits: &[Edit]) -> Record {
    let mut builder = RecordBuilder::new(start);
    for edit in edits {
        let position = builder.position();
        match edit {
            Edit::Play(n) => position
                .nth_move(n % position.count_moves().max(1))
                .into_iter()
                .for_each(|m| builder.play(m).unwrap()),
            Edit::Mark(mark) => drop(builder.mark(mark)),
            Edit::Glyph(glyph) => builder.glyph(*glyph),
            Edit::Comment(text) => builder.comment(text),
            // PDN has no empty variation.
            Edit::Start => drop(builder.start_variation().map(|()| builder.glyph(0))),
            Edit::End => drop(builder.end_variation()),
            Edit::Restart => builder.set_up(start).unwrap(),
        }
    }
    builder.finish()
}

fn records() -> impl Strategy<Value = Record> {
    use GameResult::{DoubleForfeit, Draw, Unknown, Win};
    let start = prop_oneof![variants().prop_map(AnyPosition::new), positions(variants())];
    let result =
        prop::sample::select(&[Unknown, Draw, DoubleForfeit, Win(Color::White), Win(Color::Black)][..]);
    (start, edits(), [hostile_text(), hostile_text()], result).prop_map(
        |(start, edits, [white, black], result)| {
            let mut record = build(start, &edits);
            record.set_tag("White", white).unwrap();
            record.set_tag("Чёрные", black).unwrap();
            record.set_result(result);
            record
        },
    )
}

/// A comment that PDN can hold must come back the same, and any other as some comment.
fn comes_back_as(item: Item<'_>, read: Item<'_>) -> bool {
    match (item, read) {
        (Item::Comment(text), Item::Comment(_))
            if text.contains(|c: char| "{}".contains(c) || c.is_control() && c != '\n') =>
        {
            true
        }
        _ => item == read,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn pdn_reads_back(game in records()) {
        let text = pdn(&game);
        let read = record("", &text);
        prop_assert_eq!((read.start(), read.result()), (game.start(), game.result()));
        prop_assert!(game.tags().eq(read.tags().filter(|tag| !["GameType", "Variant", "FEN", "Result"].contains(&tag.0))));
        prop_assert_eq!(read.walk().count(), game.walk().count());
        prop_assert!(game.walk().zip(read.walk()).all(|(ours, read)| comes_back_as(ours.item(), read.item())), "{}", text);
        prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n' && c != '\t'));

        let twice = format!("{text}\n{text}");
        prop_assert_eq!(convert(&entries("", &twice), Format::Pdn), twice);
    }

    /// No-break spaces keep the reader off its fast path.
    #[test]
    fn the_fast_path_reads_the_same(text in "(([1-9]\\.|0\\.5|2\\.30|2\\.00-0\\.00|1/2|c3-d4|fe5|d4:f6|1[-:x][01]|[a-h0-3x:.*-]|22-18|\\{\\}|[()])[ \n]{0,3}){0,14}") {
        let text = format!("[Result \"22-18\"] 1. c3-d4 f6-e5 {text}\n[Event \"x\"]");
        let read = |text: &str| format!("{:?}", entries("tammi", text)).replace("\\\\u{a0}", " ").replace("\\u{a0}", " ");
        prop_assert_eq!(read(&text), read(&text.replace(' ', "\u{a0}")));
    }

    #[test]
    fn json_replays(game in records()) {
        let mut text = Vec::new();
        Writer::new(&mut text, Format::JsonLines).write_record(&game).unwrap();
        prop_assert_eq!(text.iter().position(|&byte| byte == b'\n'), Some(text.len() - 1));
        let json: serde_json::Value = serde_json::from_slice(&text).unwrap();
        prop_assert_eq!(json["tags"]["White"].as_str(), game.tag("White"));

        let variant = json["variant"].as_str().unwrap().parse().unwrap();
        prop_assert_eq!(AnyPosition::parse(variant, json["position"].as_str().unwrap()), Ok(game.start()));
        let main_steps = game.walk().filter(|step| step.depth() == 0 && matches!(step.item(), Item::Move(_)));
        let texts = json["moves"].as_array().unwrap().iter().map(|text| text.as_str().unwrap());
        let moves = main_steps.zip(texts).map(|(step, text)| step.position().parse_move(text).unwrap());
        prop_assert!(moves.eq(game.main_line()));
    }
}
