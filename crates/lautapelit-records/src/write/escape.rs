//! Users' text in a form that stays text.

use std::fmt;

use crate::syntax::looks_unclosed;

/// What a writer changed because PDN cannot hold it. It displays as a warning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Changes {
    braces: bool,
    controls: bool,
}

impl Changes {
    /// Whether everything was written as it is.
    pub const fn is_empty(self) -> bool {
        !self.braces && !self.controls
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changes = [
            self.braces
                .then_some("a comment cannot hold a brace such as }, which is written as a parenthesis"),
            self.controls.then_some("control characters are written as spaces"),
        ];
        f.write_str(&changes.into_iter().flatten().collect::<Vec<_>>().join("; "))
    }
}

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

/// Escapes what JSON allows raw in a string, but could steer a terminal or end a line.
pub(super) fn json(text: String) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let escaped = |c| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    let is_plain = text.bytes().all(|byte| byte <= b'~') || !text.contains(is_unsafe);
    if is_plain { text } else { text.chars().map(escaped).collect() }
}
