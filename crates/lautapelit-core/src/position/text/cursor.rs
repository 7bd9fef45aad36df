//! Reading a text from left to right.

use core::ops::Range;

use crate::{ParseError, ParseErrorKind};

/// A place in a text. It steps over ASCII only, so it always stands between characters.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// Skips spaces, and returns where the next token starts.
    pub(super) fn token_start(&mut self) -> usize {
        while self.peek().is_some_and(|byte| byte.is_ascii_whitespace()) {
            self.at += 1;
        }
        self.at
    }

    pub(super) const fn since(&self, start: usize) -> Range<usize> {
        start..self.at
    }

    /// The next byte, in lower case.
    pub(super) fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).map(u8::to_ascii_lowercase)
    }

    /// Takes the next token if it is this lower-case letter or sign, in either case.
    pub(super) fn eat(&mut self, byte: u8) -> bool {
        let mut ahead = *self;
        ahead.token_start();
        let found = ahead.peek() == Some(byte);
        if found {
            self.at = ahead.at + 1;
        }
        found
    }

    pub(super) fn expect(&mut self, byte: u8, what: &'static str) -> Result<(), ParseError> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected(what)) }
    }

    /// Takes the digits that come next. Large numbers saturate: none is valid anywhere.
    pub(super) fn number(&mut self) -> Option<u8> {
        let mut number = None;
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            number = Some(number.unwrap_or(0_u8).saturating_mul(10).saturating_add(digit - b'0'));
            self.at += 1;
        }
        number
    }

    pub(super) fn is_at_end(mut self) -> bool {
        self.token_start() == self.text.len()
    }

    pub(super) fn expect_end(self, what: &'static str) -> Result<(), ParseError> {
        if self.is_at_end() { Ok(()) } else { Err(self.expected(what)) }
    }

    /// An error that marks the next character.
    pub(super) fn expected(mut self, what: &'static str) -> ParseError {
        let start = self.token_start();
        let width = self.text[start..].chars().next().map_or(0, char::len_utf8);
        ParseError::new(ParseErrorKind::Expected(what), start..start + width)
    }
}
