//! Tag pairs, well-formed or not.

use std::borrow::Cow;
use std::ops::Range;

use super::text::{END, Text, is_blank};

#[derive(Clone, Debug)]
pub(crate) struct Tag<'a> {
    /// Where its bracket stands.
    pub at: usize,
    /// `_` joins the words of a name that has two.
    pub name: Cow<'a, str>,
    pub value: Cow<'a, str>,
    /// Where the value stands.
    pub(super) span: Range<usize>,
    /// A quote or the closing bracket is missing.
    pub is_malformed: bool,
}

/// Only `\"`, `\\` and a control character's `\u{…}` are escapes, so `C:\new` reads as typed. A line break is a space.
pub(crate) fn unescaped(mut rest: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'\\', b'\n', rest.as_bytes()).is_none() {
        return rest.into();
    }
    let mut value = String::new();
    while let Some((before, after)) = rest.split_once(['\\', '\n']) {
        let is_escape = rest[before.len()..].starts_with('\\');
        let (c, length) = if is_escape { escaped(after).unwrap_or(('\\', 0)) } else { (' ', 0) };
        value.push_str(before);
        value.push(c);
        rest = &after[length..];
    }
    (value + rest).into()
}

/// What the text after a backslash stands for, and how much of it does.
fn escaped(text: &str) -> Option<(char, usize)> {
    if let Some(c) = text.chars().next().filter(|c| matches!(c, '"' | '\\')) {
        return Some((c, 1));
    }
    let digits = text.strip_prefix("u{")?;
    let digits = &digits[..digits.bytes().take(3).position(|byte| byte == b'}')?];
    let c = char::from(u8::from_str_radix(digits, 16).ok()?);
    c.is_control().then_some((c, "u{}".len() + digits.len()))
}

/// Letters of any script may stand in a tag's name, with their combining accents.
pub(crate) fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '\u{300}'..='\u{36f}' | '\u{94d}' | '\u{e47}'..='\u{e4e}')
}

impl<'a> Text<'a> {
    /// The tag whose `[` stands at `at`, and its end.
    pub(super) fn tag(&self, at: usize) -> Option<(Tag<'a>, usize)> {
        let word = self.tag_name(at)?;
        let (name, (span, end), is_malformed) = match self.opening_quote(word.clone()) {
            Some((name, start)) => match self.closing_quote(start) {
                Some((value_end, end)) => (name, (start..value_end, end), false),
                None => (name, self.loose_value(start), true),
            },
            None if word.start > self.skip_blanks(at + 1) => return None,
            None => (word.clone(), self.loose_value(self.skip_blanks(word.end)), true),
        };
        let text = &self.source[name.clone()];
        let name =
            if name == word { text.into() } else { text.replace(|c| !is_name_character(c), "_").into() };
        Some((Tag { at, name, value: unescaped(&self.source[span.clone()]), span, is_malformed }, end))
    }

    /// Skips white space with at most one line end, as where an editor has wrapped a tag.
    #[inline(always)]
    fn skip_break(&self, at: usize) -> usize {
        let end = self.skip_blanks(at);
        if self.peek(end) == b'\n' { self.skip_blanks(end + 1) } else { end }
    }

    /// Whether a tag's bracket, name and quote stand at `at`.
    pub(super) fn starts_tag(&self, at: usize) -> bool {
        self.peek(at) == b'[' && self.tag_name(at).and_then(|name| self.opening_quote(name)).is_some()
    }

    fn tag_name(&self, at: usize) -> Option<Range<usize>> {
        let start = self.skip_break(at + 1);
        Some(start..self.name_end(start)).filter(|name| !name.is_empty())
    }

    fn name_end(&self, mut at: usize) -> usize {
        at += self.source.as_bytes()[at..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        self.source[at..].find(|c| !is_name_character(c)).map_or_else(|| self.end(), |length| at + length)
    }

    /// The name with its second word, as in `[White Elo "…"]`, and the offset after the quote.
    fn opening_quote(&self, name: Range<usize>) -> Option<(Range<usize>, usize)> {
        let next = self.skip_break(name.end);
        if let Some(start) = self.eat(next, b"\"") {
            return Some((name, start));
        }
        let end = self.name_end(next);
        let quote = self.skip_break(end);
        self.eat(quote, b"\"").filter(|_| quote > end).map(|start| (name.start..end, start))
    }

    /// The end of the value and of the tag. A quote closes the value only if a bracket follows it.
    fn closing_quote(&self, start: usize) -> Option<(usize, usize)> {
        let is_curly = self.source.as_bytes()[start - 1] != b'"';
        let (mut at, mut has_bracket, mut has_quote) = (start, false, false);
        loop {
            let (symbol, mut next) = self.symbol(at);
            match symbol {
                b'\\' if matches!(self.peek(next), b'"' | b'\\') => next = self.symbol(next).1,
                b'"' if is_curly || next == at + 1 => match self.eat(self.skip_break(next), b"]") {
                    Some(end) => return Some((at, end)),
                    None if has_bracket => return None,
                    None => has_quote = true,
                },
                b']' => has_bracket = true,
                b'\n' if has_bracket || has_quote => return None,
                b'\n' if matches!(self.peek(self.skip_blanks(next)), b'\n' | b'[') => return None,
                END => return None,
                _ => (),
            }
            at = next;
        }
    }

    /// A value that runs to a bracket or the end of the line, and the end of its tag.
    fn loose_value(&self, start: usize) -> (Range<usize>, usize) {
        let end = self.skip_while(start, |symbol| symbol != b']' && symbol != b'\n');
        let value = self.source[start..end].trim_end_matches(is_blank);
        let value = value.strip_suffix(['"', '”']).unwrap_or(value);
        (start..start + value.len(), self.eat(end, b"]").unwrap_or(end))
    }
}
