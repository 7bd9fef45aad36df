//! The values that are a name in text and one byte otherwise, and the outcome made of them.

use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read::{invalid, read_text};
use crate::board::Board;
use crate::board::color::Color;
use crate::board::square::Square;
use crate::rules::outcome::{Outcome, Reason};
use crate::rules::piece::Piece;
use crate::rules::variant::preset::Preset;

/// A type with few values, each with a stored code and name that never change.
pub(super) trait Coded: Copy + PartialEq + 'static {
    const FORMS: &[(u8, &str, Self)];

    fn form(self) -> (u8, &'static str);

    fn from_code(code: u8) -> Option<Self> {
        Self::FORMS.iter().find(|form| form.0 == code).map(|form| form.2)
    }

    fn from_name(name: &str) -> Result<Self, Choices<Self>> {
        Self::FORMS.iter().find(|form| form.1 == name).map(|form| form.2).ok_or(Choices(Self::FORMS))
    }
}

pub(super) struct Choices<T: 'static>(&'static [(u8, &'static str, T)]);

impl<T> fmt::Display for Choices<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected one of")?;
        self.0.iter().try_for_each(|form| write!(f, " {}", form.1))
    }
}

macro_rules! coded {
    ($($type:ident, $expected:literal: { $($code:literal $name:literal $value:ident,)* })*) => {$(
        impl Coded for $type {
            const FORMS: &[(u8, &str, Self)] = &[$(($code, $name, Self::$value)),*];

            // A match, so that a new value without a code does not compile.
            fn form(self) -> (u8, &'static str) {
                match self {
                    $(Self::$value => ($code, $name),)*
                }
            }
        }

        by_name_or_code!($type, $expected);
    )*};
}

macro_rules! by_name_or_code {
    ($type:ident, $expected:literal) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let (code, name) = self.form();
                if serializer.is_human_readable() {
                    name.serialize(serializer)
                } else {
                    code.serialize(serializer)
                }
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                if deserializer.is_human_readable() {
                    read_text(deserializer, $expected, Self::from_name)
                } else {
                    read_code(deserializer, $expected, Self::from_code)
                }
            }
        }
    };
}

impl Coded for Preset {
    const FORMS: &[(u8, &str, Self)] = &{
        let (mut forms, mut code) = ([(0, "", Self::Tammi); Self::ALL.len()], 0);
        while code < forms.len() {
            forms[code] = (code as u8, Self::ALL[code].name(), Self::ALL[code]);
            code += 1;
        }
        forms
    };

    fn form(self) -> (u8, &'static str) {
        (self as u8, self.name())
    }
}

by_name_or_code!(Preset, "a preset");

impl Piece {
    const WHITE_MAN: Self = Self::man(Color::White);
    const BLACK_MAN: Self = Self::man(Color::Black);
    const WHITE_KING: Self = Self::king(Color::White);
    const BLACK_KING: Self = Self::king(Color::Black);
}

coded! {
    Color, "a colour": {
        0 "white" White,
        1 "black" Black,
    }
    Piece, "a piece": {
        0 "white-man" WHITE_MAN,
        1 "black-man" BLACK_MAN,
        2 "white-king" WHITE_KING,
        3 "black-king" BLACK_KING,
    }
    Board, "a board": {
        0 "8x8" Draughts8,
        1 "8x8-mirrored" Draughts8Mirrored,
        2 "10x10" Draughts10,
        3 "morris" Morris,
    }
    Reason, "a reason": {
        0 "no-pieces" NoPieces,
        1 "blocked" Blocked,
        2 "two-men" TwoMen,
        3 "full-board" FullBoard,
        4 "repetition" Repetition,
        5 "quiet-moves" QuietMoves,
        6 "ending" Ending,
        7 "resignation" Resignation,
        8 "agreement" Agreement,
        9 "time" Time,
        10 "forfeit" Forfeit,
        11 "abandonment" Abandonment,
        12 "adjudication" Adjudication,
        13 "breakthrough" Breakthrough,
    }
}

fn read_code<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    expected: &'static str,
    decode: impl FnOnce(u8) -> Option<T>,
) -> Result<T, D::Error> {
    let code = u8::deserialize(deserializer)?;
    decode(code).ok_or_else(|| invalid(expected, format_args!("none has the code {code}")))
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_u8(10 * self.file() + self.rank())
        }
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            read_text(deserializer, "a square", str::parse)
        } else {
            read_code(deserializer, "a square", |code| Self::new(code / 10, code % 10))
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome", expecting = "an outcome", deny_unknown_fields)]
struct StoredOutcome {
    winner: Option<Color>,
    reason: Reason,
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredOutcome { winner: self.winner(), reason: self.reason() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredOutcome { winner, reason } = StoredOutcome::deserialize(deserializer)?;
        let fault = if winner.is_some() { "is a draw, with no winner" } else { "needs a winner" };
        Self::new(winner, reason).ok_or_else(|| invalid("an outcome", format_args!("{reason} {fault}")))
    }
}
