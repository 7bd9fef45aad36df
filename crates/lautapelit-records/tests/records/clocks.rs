//! Clock commands as values.

use std::time::Duration;

use lautapelit_core::{Color, Tammi};
use lautapelit_records::{ClockCommand, Format, Record, RecordBuilder};

use crate::{convert, entries, pdn, record};

fn clocks(record: &Record) -> Vec<ClockCommand> {
    record.walk().flat_map(|step| step.clocks()).collect()
}

#[test]
fn every_command_is_read_and_written() {
    let seconds = Duration::from_secs;
    let sides = |white: Option<_>, black: Option<_>, running| ClockCommand::Sides {
        white: white.map(seconds),
        black: black.map(seconds),
        running,
    };
    for (read, clock, written) in [
        ("[%clk 1:55:21]", ClockCommand::Remaining(seconds(6921)), "[%clk 1:55:21]"),
        ("a [%clock 0:49:11] b", ClockCommand::Remaining(seconds(2951)), "[%clk 0:49:11]"),
        ("[%mct 02:00:00]", ClockCommand::Mechanical(seconds(7200)), "[%mct 2:00:00]"),
        (
            "[%eval 0.1][%egt 0:0:1.05]",
            ClockCommand::ElapsedGame(Duration::from_millis(1050)),
            "[%egt 0:00:01.05]",
        ),
        ("[%emt\n0:00:07 ]", ClockCommand::ElapsedMove(seconds(7)), "[%emt 0:00:07]"),
        (
            "[%clk w0:00:10 B0:00:03]",
            sides(Some(10), Some(3), Some(Color::Black)),
            "[%clock w0:00:10 B0:00:03]",
        ),
        (
            "[%clock b0:01:00W0:00:09]",
            sides(Some(9), Some(60), Some(Color::White)),
            "[%clock W0:00:09 b0:01:00]",
        ),
        ("[%clock b0:01:00]", sides(None, Some(60), None), "[%clock b0:01:00]"),
    ] {
        assert_eq!(clocks(&record("tammi", format!("1. c3-d4 {{{read}}}"))), [clock], "{read}");
        let mut builder = RecordBuilder::new(Tammi::new());
        builder.clock(clock);
        let text = pdn(&builder.finish());
        assert!(text.contains(&format!("{{{written}}}")) && clocks(&record("", &text)) == [clock], "{text}");
    }
}

#[test]
fn a_malformed_command_is_only_text() {
    for command in [
        "[%clk 1:55]",
        "[%clock ...]",
        "[%clk 1:00:00",
        "[%emt w0:00:01]",
        "[%clk 99999999999999999:00:00]",
        "[%clock x0:00:01 w0:00:01]",
    ] {
        assert_eq!(clocks(&record("tammi", format!("1. c3-d4 {{{command}}}"))), [], "{command}");
    }
}

#[test]
fn json_has_them_in_seconds() {
    let json = convert(&entries("tammi", "1. c3-d4 {[%emt 0:00:01.5][%clock B0:01:00]}"), Format::JsonLines);
    let expected = r#""clocks":[{"command":"emt","seconds":1.5},{"command":"clock","white":null,"black":60.0,"running":"black"}]"#;
    assert!(json.contains(expected), "{json}");
}
