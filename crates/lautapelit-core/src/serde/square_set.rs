//! A set of squares: its board, if it has one, and its squares in their sort order.

use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read::{invalid, read_squares};
use crate::{Board, SquareSet};

#[derive(Serialize, Deserialize)]
#[serde(rename = "SquareSet", expecting = "a set of squares", deny_unknown_fields)]
struct Stored {
    board: Option<Board>,
    #[serde(serialize_with = "write_list", deserialize_with = "read_list")]
    squares: SquareSet,
}

impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { board: self.board(), squares: *self }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SquareSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { board, squares } = Stored::deserialize(deserializer)?;
        let Some(board) = board else { return Ok(squares) };
        match squares.sorted().find(|&square| board.bit_of(square).is_none()) {
            Some(stray) => Err(invalid("a set of squares", format_args!("{stray} is not played on"))),
            None => Ok(squares.on(board)),
        }
    }
}

fn write_list<S: Serializer>(set: &SquareSet, serializer: S) -> Result<S::Ok, S::Error> {
    // Binary formats need the length first.
    let mut list = serializer.serialize_seq(Some(set.len()))?;
    set.sorted().try_for_each(|square| list.serialize_element(&square))?;
    list.end()
}

fn read_list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SquareSet, D::Error> {
    read_squares(deserializer, SquareSet::default(), |set, square| Ok(set | SquareSet::from_iter([square])))
}
