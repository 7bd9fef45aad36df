//! Text in and out: variants, squares, positions and moves.

mod cursor;
mod error;
mod moves;
mod pad;
mod position;
mod square;
mod variant;

pub use error::{AmbiguousMove, ParseError, ParseErrorKind};
pub(crate) use moves::parse_move;
pub use moves::{Notation, WrittenMove};
pub(crate) use pad::pad;
pub(crate) use position::{display_as_position, parse_position, parse_setup, write_position};
pub use square::SquareName;
pub(crate) use square::write_two_digits;
