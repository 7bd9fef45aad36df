//! The values that are a name in text and one byte otherwise, and the outcome made of them.

use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read::{invalid, read_text};
use crate::board::color::Color::{self, Black, White};
use crate::rules::named::{Named, named};
use crate::{Board, Outcome, Piece, Preset, Reason, Square};

fn from_word<T: Named>(word: &str) -> Result<T, Expected<T>> {
    T::VALUES.iter().copied().find(|value| value.word() == word).ok_or(Expected(T::VALUES))
}

struct Expected<T: 'static>(&'static [T]);

impl<T: Named> fmt::Display for Expected<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected one of")?;
        self.0.iter().try_for_each(|value| write!(f, " {}", value.word()))
    }
}

macro_rules! coded {
    ($($type:ident, $expected:literal;)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() {
                    serializer.serialize_str(self.word())
                } else {
                    serializer.serialize_u8(self.place())
                }
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                if deserializer.is_human_readable() {
                    read_text(deserializer, $expected, from_word)
                } else {
                    read_code(deserializer, $expected, Self::at)
                }
            }
        }
    )*};
}

coded! { Color, "a colour"; Piece, "a piece"; Board, "a board"; Reason, "a reason"; Preset, "a preset"; }

named! {
    Piece: &[Self::man(White), Self::man(Black), Self::king(White), Self::king(Black)], piece_name;
    Board: &Self::ALL, board_name;
    Preset: Self::ALL, Self::name;
}

const fn piece_name(piece: Piece) -> &'static str {
    [["white-man", "white-king"], ["black-man", "black-king"]][piece.color() as usize]
        [piece.is_king() as usize]
}

const fn board_name(board: Board) -> &'static str {
    match board {
        Board::Draughts8 => "8x8",
        Board::Draughts8Mirrored => "8x8-mirrored",
        Board::Draughts10 => "10x10",
        Board::Morris => "morris",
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
