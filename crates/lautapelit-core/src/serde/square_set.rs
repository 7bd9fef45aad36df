//! A set of squares: its board, if it has one, and its squares in their sort order.

use core::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read::invalid;
use crate::{Board, Square, SquareSet};

#[derive(Serialize, Deserialize)]
#[serde(rename = "SquareSet", expecting = "a set of squares", deny_unknown_fields)]
struct Stored {
    board: Option<Board>,
    squares: List,
}

impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { board: self.board(), squares: List(*self) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SquareSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { board, squares: List(squares) } = Stored::deserialize(deserializer)?;
        let Some(board) = board else { return Ok(squares) };
        match squares.sorted().find(|&square| board.bit_of(square).is_none()) {
            Some(stray) => Err(invalid("a set of squares", format_args!("{stray} is not played on"))),
            None => Ok(squares.on(board)),
        }
    }
}

struct List(SquareSet);

impl Serialize for List {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Binary formats need the length first.
        let mut list = serializer.serialize_seq(Some(self.0.len()))?;
        self.0.sorted().try_for_each(|square| list.serialize_element(&square))?;
        list.end()
    }
}

impl<'de> Deserialize<'de> for List {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(SquareSet::default()))
    }
}

impl<'de> Visitor<'de> for List {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of squares")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut squares: A) -> Result<Self, A::Error> {
        core::iter::from_fn(|| squares.next_element::<Square>().transpose())
            .collect::<Result<_, _>>()
            .map(Self)
    }
}
