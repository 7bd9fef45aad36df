//! Writing results.

use std::io::{self, Write};
use std::path::Path;

use lautapelit_core::Outcome;
use serde::Serialize;

use crate::failure::Failure;

/// Standard output. It drops colour where that is not wanted.
pub fn stdout() -> impl Write {
    anstream::stdout().lock()
}

/// Prints one line of JSON.
pub fn json(value: &impl Serialize) -> Result<(), Failure> {
    let line = serde_json::to_string(value).map_err(io::Error::from)?;
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// An outcome in JSON.
#[derive(Serialize)]
pub struct End {
    winner: Option<&'static str>,
    reason: &'static str,
}

impl From<Outcome> for End {
    fn from(outcome: Outcome) -> Self {
        Self { winner: outcome.winner().map(|color| color.name()), reason: outcome.reason().name() }
    }
}

/// Users' text with every character that could steer a terminal written as an escape.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// A file's name for a message: printable, and without its middle if it is huge.
pub fn file_name(path: &Path) -> String {
    const LONGEST: usize = 256;
    const KEPT: usize = 48;
    let mut name: Vec<_> = path.to_string_lossy().chars().collect();
    if name.len() > LONGEST {
        name.splice(KEPT..name.len() - KEPT, ['…']);
    }
    printable(&String::from_iter(name))
}

/// `1 game`, `2 games`.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A key that sorts `9-13` before `10-14`.
pub fn natural_order(text: &str) -> Vec<(usize, String)> {
    text.split(['-', 'x']).map(|square| (square.len(), square.to_owned())).collect()
}

/// JSON with the controls and line ends escaped that it allows raw. They can stand only in its strings.
pub fn inert_json(json: &str) -> String {
    let mut inert = String::with_capacity(json.len());
    for c in json.chars() {
        match c {
            '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' => inert += &format!("\\u{:04x}", u32::from(c)),
            _ => inert.push(c),
        }
    }
    inert
}
