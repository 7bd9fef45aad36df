//! The protocol's lines: a command, then `name=value` pairs and bare flags.

use std::fmt::Display;
use std::io::{self, Write};

use crate::quoting::printable;

/// The names and values after the command. A flag's value is empty.
#[derive(Debug)]
pub struct Line<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Line<'a> {
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let word_end = |text: &str| text.find(char::is_whitespace).unwrap_or(text.len());
        let (mut pairs, mut rest) = (Vec::new(), text[word_end(text)..].trim_start());
        while !rest.is_empty() {
            let (name, after) =
                rest.split_at(rest.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(rest.len()));
            let (value, after) = match (after.strip_prefix("=\""), after.strip_prefix('=')) {
                (Some(quoted), _) => quoted.split_once('"').ok_or("a quote is not closed")?,
                (_, Some(bare)) => bare.split_at(word_end(bare)),
                _ => ("", after),
            };
            pairs.push((name, value));
            rest = after.trim_start();
        }
        Ok(Self(pairs))
    }

    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.0.iter().rfind(|(own, _)| *own == name).map(|&(_, value)| value)
    }
}

/// A client that has gone away has closed our input too, and that ends the engine.
pub fn say(line: impl Display) {
    let _ = io::stdout().write_all(format!("{line}\n").as_bytes());
}

pub fn complain(message: String) {
    say(format_args!("error message={}", quoted(&message)));
}

/// The protocol has no escapes, and clients split a pair at every `=`.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text).replace('"', "'").replace('=', ":"))
}
