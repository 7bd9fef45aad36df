//! Writing results.

use std::fmt::Display;
use std::io::{self, Write};

use lautapelit_core::{Game, Position};
use lautapelit_play::Language;
use serde::Serialize;
use serde_json::{Value, json};

/// Standard output. It drops colour where that is not wanted.
pub fn stdout() -> impl Write {
    anstream::stdout().lock()
}

/// Prints one line of JSON.
pub fn json(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", crate::quoting::inert_json(&serde_json::to_string(value)?))
}

/// Writes a line on standard error. With that gone there is nobody left to tell, so it cannot fail.
pub fn tell(line: impl Display) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

/// How a game has ended in JSON, or null.
pub fn outcome(game: &Game) -> Value {
    let Some(outcome) = game.outcome() else { return Value::Null };
    json!({"winner": outcome.winner().map(|color| color.name()), "reason": outcome.reason().name()})
}

/// How a game has ended in prose.
pub fn game_over(game: &Game) -> Option<String> {
    Some(format!("The game is over. {}", Language::English.outcome(game.outcome()?, game.start().variant())))
}

/// Writes moves in one column, and what is said of each in another.
pub fn columns(indent: &str, rows: &[(String, impl Display)], out: &mut impl Write) -> io::Result<()> {
    let width = rows.iter().map(|(text, _)| text.len()).max().unwrap_or(0);
    rows.iter().try_for_each(|(text, value)| writeln!(out, "{indent}{text:width$}  {value}"))
}

/// `1 game`, `2 games`.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A key that sorts `9-13` before `10-14`.
pub fn natural_order(text: &str) -> Vec<(usize, String)> {
    text.split(['-', 'x']).map(|square| (square.len(), square.to_owned())).collect()
}
