//! Reading and writing records, as a user of the crate does.

mod accounting;
mod annotating;
mod api;
mod boundaries;
mod clocks;
mod corpus;
mod encodings;
mod errors;
mod games;
mod guesses;
mod hostile;
mod hub;
mod inference;
mod moves;
mod no_loss;
mod programs;
mod results;
mod round_trip;
mod syntax;
mod typed;
mod variants;
mod writing;

use lautapelit_core::Position;
use lautapelit_records::{Diagnostic, DiagnosticKind, Entry, Format, Item, Reader, Record, Writer};

/// `variant` is empty to leave it to the reader.
fn entries(variant: &str, text: impl AsRef<[u8]>) -> Vec<Entry> {
    let variant = (!variant.is_empty()).then(|| variant.parse().unwrap());
    Reader::new(text.as_ref()).variant(variant).map(Result::unwrap).collect()
}

#[track_caller]
fn entry(variant: &str, text: impl AsRef<[u8]>) -> Entry {
    let [entry] = entries(variant, text).try_into().expect("one game");
    entry
}

#[track_caller]
fn record(variant: &str, text: impl AsRef<[u8]>) -> Record {
    entry(variant, text).into_record().unwrap()
}

#[track_caller]
fn error(variant: &str, text: impl AsRef<[u8]>) -> Diagnostic {
    entry(variant, text).into_record().unwrap_err()
}

fn warnings(entry: &Entry, kind: DiagnosticKind) -> Vec<String> {
    entry.warnings().iter().filter(|warning| warning.kind() == kind).map(Diagnostic::to_string).collect()
}

/// Each game's plies, or `None` for a broken one.
fn plies(variant: &str, text: impl AsRef<[u8]>) -> Vec<Option<usize>> {
    entries(variant, text).iter().map(|entry| Some(entry.record().ok()?.main_line().count())).collect()
}

/// A record's items in short, with every move in full.
fn outline(record: &Record) -> String {
    let words = record.walk().map(|step| match step.item() {
        Item::Move(m) => step.position().notate(m).to_string(),
        Item::Mark(mark) => mark.to_string(),
        Item::Glyph(glyph) => format!("${glyph}"),
        Item::Comment(text) => format!("{{{text}}}"),
        Item::Setup(position) => format!("/{position}/"),
        Item::StartVariation => "(".into(),
        Item::StartContinuation => "(+".into(),
        Item::EndVariation => ")".into(),
        Item::UnplayedVariation(text) => format!("<{text}>"),
        other => panic!("unknown item {other:?}"),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn convert(entries: &[Entry], format: Format) -> String {
    let mut writer = Writer::new(Vec::new(), format);
    for entry in entries {
        writer.write_entry(entry).unwrap();
    }
    String::from_utf8(writer.into_inner()).unwrap()
}

fn pdn(record: &Record) -> String {
    let mut text = Vec::new();
    Writer::new(&mut text, Format::Pdn).write_record(record).unwrap();
    String::from_utf8(text).unwrap()
}

/// Two white captures lead from 30 to 14: over 25 and 17, or over 26 and 18.
const FORK: &str = "W:W30:B17,18,25,26";
