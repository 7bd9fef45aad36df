//! The kinds of value that a switch takes.

use core::fmt;

use crate::{CapturePriority, Color, Goal, KingLanding, Removals};

/// A switch's value, as a word in a variant's text and as the code that is stored.
pub trait SwitchValue: Copy {
    fn code(self) -> u8;
    fn from_code(code: u8) -> Option<Self>;
    /// Ignores case.
    fn read(word: &str) -> Option<Self>;
    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result;
}

/// A value that is one of a few words. Its code is its place among them.
trait Choice: Copy + PartialEq + 'static {
    const CHOICES: &[Self];

    fn word(self) -> &'static str;
}

impl<T: Choice> SwitchValue for T {
    fn code(self) -> u8 {
        Self::CHOICES.iter().take_while(|&&choice| choice != self).count() as u8
    }

    fn from_code(code: u8) -> Option<Self> {
        Self::CHOICES.get(usize::from(code)).copied()
    }

    fn read(word: &str) -> Option<Self> {
        Self::CHOICES.iter().copied().find(|choice| choice.word().eq_ignore_ascii_case(word))
    }

    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result {
        out.write_str(self.word())
    }
}

impl Choice for bool {
    const CHOICES: &[Self] = &[false, true];

    fn word(self) -> &'static str {
        if self { "yes" } else { "no" }
    }
}

macro_rules! by_name {
    ($($choice:ident: $all:expr),*) => {$(
        impl Choice for $choice {
            const CHOICES: &[Self] = $all;

            fn word(self) -> &'static str {
                self.name()
            }
        }
    )*};
}

by_name!(Color: &Self::ALL, CapturePriority: Self::ALL, Goal: Self::ALL, KingLanding: Self::ALL, Removals: Self::ALL);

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
