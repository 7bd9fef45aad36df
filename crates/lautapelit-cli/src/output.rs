//! Writing results.

use std::io::{self, Write};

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

/// `1 game`, `2 games`.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A key that sorts `9-13` before `10-14`.
pub fn natural_order(text: &str) -> Vec<(usize, String)> {
    text.split(['-', 'x']).map(|square| (square.len(), square.to_owned())).collect()
}
