//! The kinds of value that a switch takes.

use core::fmt;

use crate::rules::named::Named;

/// A switch's value, as a word in a variant's text and as the code that is stored.
pub trait SwitchValue: Copy {
    fn code(self) -> u8;
    fn from_code(code: u8) -> Option<Self>;
    /// Ignores case.
    fn read(word: &str) -> Option<Self>;
    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result;
}

impl<T: Named> SwitchValue for T {
    fn code(self) -> u8 {
        self.place()
    }

    fn from_code(code: u8) -> Option<Self> {
        Self::at(code)
    }

    fn read(word: &str) -> Option<Self> {
        Self::VALUES.iter().copied().find(|value| value.word().eq_ignore_ascii_case(word))
    }

    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result {
        out.write_str(self.word())
    }
}

impl SwitchValue for u8 {
    fn code(self) -> u8 {
        self
    }

    fn from_code(code: u8) -> Option<Self> {
        Some(code)
    }

    fn read(word: &str) -> Option<Self> {
        word.parse().ok()
    }

    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result {
        write!(out, "{self}")
    }
}

/// A limit that can be off.
impl SwitchValue for Option<u8> {
    fn code(self) -> u8 {
        self.unwrap_or(0)
    }

    fn from_code(code: u8) -> Option<Self> {
        Some((code != 0).then_some(code))
    }

    fn read(word: &str) -> Option<Self> {
        if word.eq_ignore_ascii_case("off") { Some(None) } else { word.parse().ok().map(Some) }
    }

    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result {
        match self {
            Some(limit) => limit.write(out),
            None => out.write_str("off"),
        }
    }
}
