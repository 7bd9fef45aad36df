//! A move apart from any position: its board, its squares, and whether it crowns.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read::{invalid, read_squares};
use crate::board::layout::chequered::{Eight, Layout, Ten};
use crate::cpu::bits::Word;
use crate::morris::removing::MOST_REMOVED;
use crate::{Board, Move, MovePath, Square};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Move", expecting = "a move", deny_unknown_fields)]
struct Stored {
    board: Board,
    from: Option<Square>,
    to: Square,
    /// A path is only their container: it has room for any move's captures.
    #[serde(serialize_with = "write_captures", deserialize_with = "read_captures")]
    captures: MovePath,
    crowns: bool,
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (board, captures) = (self.board(), MovePath::of(self.captures().sorted()));
        Stored { board, from: Move::from(*self), to: self.to(), captures, crowns: self.crowns() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.validate().map_err(|fault| invalid("a move", fault))
    }
}

#[derive(Debug)]
enum Fault {
    OffBoard(Square),
    Twice(Square),
    OnEdge(Square),
    Shape(&'static str),
}

error!(Fault {
    Self::OffBoard(square) => "{square} is not played on",
    Self::Twice(square) => "{square} is given twice",
    Self::OnEdge(square) => "a piece on {square} cannot be jumped",
    Self::Shape(text) => "{text}",
});

impl Stored {
    /// Checks what the board alone can tell. Whether the move is legal is for `play` to say.
    fn validate(&self) -> Result<Move, Fault> {
        let bit = |square| self.board.bit_of(square).ok_or(Fault::OffBoard(square));
        let (from, to) = (self.from.map_or(Ok(Move::HAND), bit)?, bit(self.to)?);
        let mut captured = 0;
        for &square in self.captures.iter() {
            // A king may end where a victim stood, if that was removed at once.
            let ends_there =
                if self.captures.len() > 1 && self.board != Board::Morris { 0 } else { u64::bit(to) };
            if (captured | u64::bit(from) | ends_there).has(bit(square)?) {
                return Err(Fault::Twice(square));
            }
            captured |= u64::bit(bit(square)?);
        }
        match self.board {
            Board::Draughts8 | Board::Draughts8Mirrored | Board::Draughts10 => self.check_draughts()?,
            Board::Morris => self.check_morris()?,
        }
        Ok(Move::new(self.board, from, to, Move::fold(captured), self.crowns))
    }

    fn check_morris(&self) -> Result<(), Fault> {
        if self.crowns {
            Err(Fault::Shape("morris has no kings"))
        } else if self.captures.len() > MOST_REMOVED as usize {
            Err(Fault::Shape("a move closes at most three mills"))
        } else if self.from == Some(self.to) {
            Err(Fault::Twice(self.to))
        } else {
            Ok(())
        }
    }

    fn check_draughts(&self) -> Result<(), Fault> {
        let (from, to) = (self.from.ok_or(Fault::Shape("a draughts move has a start"))?, self.to);
        let capturable = if self.board.is_wide() { Ten::CAPTURABLE } else { Eight::INNER };
        let on_edge = |&&square: &&Square| self.board.bit_of(square).is_none_or(|bit| !capturable.has(bit));
        let diagonal = from != to && from.file().abs_diff(to.file()) == from.rank().abs_diff(to.rank());
        match self.captures.iter().find(on_edge) {
            Some(&square) => Err(Fault::OnEdge(square)),
            None if self.captures.is_empty() && !diagonal => {
                Err(Fault::Shape("a step goes along a diagonal"))
            }
            None => Ok(()),
        }
    }
}

fn write_captures<S: Serializer>(captures: &MovePath, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(captures)
}

fn read_captures<'de, D: Deserializer<'de>>(deserializer: D) -> Result<MovePath, D::Error> {
    let add =
        |captures: MovePath, square| captures.then(square).ok_or("not a move: none captures so many pieces");
    read_squares(deserializer, MovePath::EMPTY, add)
}
