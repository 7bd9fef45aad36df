//! Answers to the client.

use std::fmt::Display;
use std::io::{self, Write};

use lautapelit_records::hub::quoted;

use crate::quoting::printable;

/// A client that has gone away has closed our input too, and that ends the engine.
pub fn say(line: impl Display) {
    let _ = io::stdout().write_all(format!("{line}\n").as_bytes());
}

pub fn complain(message: impl Display) {
    say(format_args!("error message={}", quoted(&printable(&message.to_string()))));
}
