//! Users' texts and records, made ready to be shown.

use lautapelit_core::{AnyPosition, Move, ParseErrorKind, Position, Preset, SwitchError};
use lautapelit_records::{Format, Item, Record, WriteError, Writer};

use crate::language::Language;

/// The start of a text that may be huge.
pub fn shortened(text: &str) -> String {
    const LONGEST: usize = 64;
    text.char_indices().nth(LONGEST).map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}

/// The names that would do in place of one that is refused in a variant's text.
pub fn names_offered(kind: &ParseErrorKind) -> Vec<&'static str> {
    match kind {
        ParseErrorKind::UnknownPreset => Preset::ALL.iter().map(|preset| preset.name()).collect(),
        ParseErrorKind::UnknownSwitch(preset)
        | ParseErrorKind::Switch(SwitchError::OtherGame { preset, .. }) => {
            preset.variant().switches().map(|switch| switch.name()).collect()
        }
        _ => Vec::new(),
    }
}

/// Why a text is refused as a variant, with the names that would do.
pub fn refused_variant(language: Language, text: &str, kind: &ParseErrorKind) -> String {
    let names = names_offered(kind);
    let fault = format!("\"{}\": {}", shortened(text), language.fault(kind));
    if names.is_empty() { fault } else { format!("{fault}; {}", language.choose_one_of(names.join(", "))) }
}

/// The comments of the main line: those before its first move, and then those after each move.
pub fn comments(record: &Record) -> Vec<Vec<&str>> {
    let (mut comments, mut latest) = (Vec::new(), Vec::new());
    for step in record.walk().filter(|step| step.depth() == 0) {
        match step.item() {
            Item::Move(_) => comments.push(std::mem::take(&mut latest)),
            Item::Comment(text) => latest.push(text),
            _ => (),
        }
    }
    comments.push(latest);
    comments
}

/// The text of each move of a line.
pub fn line(mut position: AnyPosition, moves: &[Move]) -> Vec<String> {
    let play = |&m| {
        let text = position.notate(m).to_string();
        position = position.play_unchecked(m);
        text
    };
    moves.iter().map(play).collect()
}

/// A record as PDN.
///
/// # Errors
/// If it is too large to be read back.
pub fn pdn(record: &Record) -> Result<String, WriteError> {
    let mut writer = Writer::new(Vec::new(), Format::Pdn);
    writer.write_record(record)?;
    Ok(String::from_utf8_lossy(&writer.into_inner()).into_owned())
}
