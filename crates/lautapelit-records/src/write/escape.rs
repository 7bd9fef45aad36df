//! Users' text in a form that stays text.

use std::io::{self, Write};

use serde_json::ser::Formatter;

use super::changes::Changes;
use crate::syntax::boundary::looks_unclosed;

/// A backslash is doubled only where it would be taken for an escape.
pub(super) fn tag_value(value: &str, out: &mut String) {
    for (at, c) in value.char_indices() {
        let rest = &value[at + c.len_utf8()..];
        let would_escape = || {
            rest.starts_with("u{")
                || rest.chars().next().is_none_or(|next| matches!(next, '"' | '\\') || next.is_control())
        };
        match c {
            '"' => out.push_str("\\\""),
            '\\' if would_escape() => out.push_str("\\\\"),
            _ if c.is_control() => out.extend(c.escape_unicode()),
            _ => out.push(c),
        }
    }
}

/// A comment has no escapes, so what it cannot hold is changed.
pub(super) fn comment(text: &str, changes: &mut Changes) -> String {
    let mut text = without_controls(text, changes);
    if text.contains('}') {
        changes.braces = true;
        text = text.replace('}', ")");
    }
    if looks_unclosed(&text) {
        changes.braces = true;
        text = text.replace('{', "(");
    }
    text
}

/// Text with `\n` line ends, and spaces for the characters that could steer a terminal.
pub(super) fn without_controls(text: &str, changes: &mut Changes) -> String {
    let is_unsafe = |c: char| c.is_control() && c != '\n' && c != '\t';
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    changes.controls |= text.contains(is_unsafe);
    text.replace(is_unsafe, " ")
}

/// Also escapes what JSON allows raw, but could steer a terminal or end a line.
pub(super) struct InertJson;

impl Formatter for InertJson {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, mut text: &str) -> io::Result<()> {
        let is_unsafe = |&(_, c): &(_, char)| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        let is_plain = text.bytes().all(|byte| byte <= b'~');
        while !is_plain && let Some((at, c)) = text.char_indices().find(is_unsafe) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(c))?;
            text = &text[at + c.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}
