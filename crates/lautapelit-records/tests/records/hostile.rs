//! Input that is made to cost time, memory or stack.

use std::io::{self, Read};

use lautapelit_core::{Position, Tammi};
use lautapelit_records::DiagnosticKind::Limit;
use lautapelit_records::limits::{self, MAX_GAME_BYTES, MAX_ITEMS, MAX_NESTING, MAX_TAGS};
use lautapelit_records::{Format, Reader, RecordBuilder, WriteError, Writer};

use crate::{FORK, entries, entry, error, pdn, plies, record};

const NEXT: &str = "\n\n[Event \"next\"]\n1. c3-d4 *\n";

#[test]
fn a_game_past_a_limit_costs_only_itself() {
    for (text, cause) in [
        ("1. c3-d4 ".to_owned() + &"(".repeat(1_000_000), "nested deeper"),
        ("1. c3-d4 {".to_owned() + &"x\n".repeat(MAX_GAME_BYTES), "comment is not closed"),
        ("1. c3-d4 ".to_owned() + &"x".repeat(2 * MAX_GAME_BYTES), "longer than"),
        ("[Event \"".to_owned() + &"x".repeat(2 * MAX_GAME_BYTES), "longer than"),
        ("1. c3-d4 ".to_owned() + &"$1 ".repeat(MAX_ITEMS), "moves and annotations"),
        ("[A \"a\"]\n".repeat(3 * MAX_TAGS) + "*", "tags"),
    ] {
        let games = entries("tammi", text + NEXT);
        let [refused, next] = &games[..] else { panic!("{} games for {cause}", games.len()) };
        let error = refused.record().unwrap_err();
        assert!(error.kind() == Limit && error.to_string().contains(cause), "{error}");
        assert_eq!(next.record().unwrap().tag("Event"), Some("next"));
        assert!(matches!(
            Writer::new(io::sink(), Format::Pdn).write_entry(refused),
            Err(WriteError::Unreadable)
        ));
    }
}

#[test]
fn an_endless_comment_is_refused_before_its_end() {
    let mut reader = Reader::new(b"1. c3-d4 {".chain(io::repeat(b'x')));
    assert_eq!(reader.next().unwrap().unwrap().record().unwrap_err().kind(), Limit);
}

#[test]
fn the_deepest_nesting_needs_no_stack() {
    let text = format!("1. c3-d4 {}{}", "(1. a3-b4 ".repeat(MAX_NESTING), ")".repeat(MAX_NESTING));
    let work = move || {
        let game = record("tammi", text);
        assert_eq!(game.walk().map(|step| step.depth()).max(), Some(MAX_NESTING));
        assert!(
            record("", pdn(&game)).walk().map(|step| step.item()).eq(game.walk().map(|step| step.item()))
        );
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn thousands_of_ambiguous_moves_are_settled() {
    let forks = format!("/FEN \"{FORK}\"/ 30x14 ").repeat(3_000);
    assert_eq!(plies("", &forks), [Some(3_000)]);
    assert_eq!(error("english", format!("{forks} 1-5")).ply(), Some(3_001));
    assert_eq!(entry("english", &forks).warnings().len(), 101);
}

#[test]
fn a_record_that_would_not_read_back_is_not_written() {
    let mut game = record("tammi", "1. c3-d4");
    game.set_tag("Event", "x".repeat(MAX_GAME_BYTES)).unwrap();
    let mut text = Vec::new();
    assert!(matches!(
        Writer::new(&mut text, Format::Pdn).write_record(&game),
        Err(WriteError::TooLarge(limits::Limit::Bytes))
    ));
    assert_eq!(text, b"");
}

#[test]
fn the_writer_names_the_limit_that_was_passed() {
    let passed = |edit: &dyn Fn(&mut RecordBuilder), tags| {
        let mut builder = RecordBuilder::new(Tammi::new());
        edit(&mut builder);
        let mut game = builder.finish();
        (0..tags).for_each(|number| game.set_tag(&format!("T{number}"), "").unwrap());
        match Writer::new(io::sink(), Format::Pdn).write_record(&game) {
            Err(WriteError::TooLarge(limit)) => limit,
            other => panic!("{other:?}"),
        }
    };
    let nest = |builder: &mut RecordBuilder| {
        for _ in 0..=MAX_NESTING {
            builder.play(Tammi::new().parse_move("c3-d4").unwrap()).unwrap();
            builder.start_variation().unwrap();
        }
    };
    assert_eq!(passed(&|builder| (0..=MAX_ITEMS).for_each(|_| builder.glyph(1)), 0), limits::Limit::Items);
    assert_eq!(passed(&|_| (), MAX_TAGS), limits::Limit::Tags);
    assert_eq!(passed(&nest, 0), limits::Limit::Nesting);
}
