//! Draughts that is not won by capturing.

use lautapelit_core::{Color, Position};

use crate::score::MAN;

/// For the square of the rows that a side's foremost man has come.
const RUNNER: i32 = 4;

/// Each piece is one more to be rid of, and a king is the easiest to force into capturing.
#[inline]
pub fn giveaway<P: Position>(position: &P) -> i32 {
    let burden = |color| {
        let pieces = position.pieces(color);
        MAN * pieces.len() as i32 + MAN / 4 * (pieces & position.kings()).len() as i32
    };
    burden(!position.turn()) - burden(position.turn())
}

/// How far the side to move leads in the race to the first king.
#[inline]
pub fn race<P: Position>(position: &P) -> i32 {
    let last = position.variant().board().size() - 1;
    let runner = |color| {
        let row = |rank| if color == Color::White { rank } else { last - rank };
        let foremost = position.pieces(color).iter().map(|square| row(square.rank())).max();
        RUNNER * i32::from(foremost.unwrap_or(0)).pow(2)
    };
    runner(position.turn()) - runner(!position.turn())
}
