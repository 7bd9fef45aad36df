//! Morris: material, room to move, and mills that are closed or about to be.

use lautapelit_core::{Board, Color, MorrisRules, Position};

use crate::score::MAN;

/// For each free point next to a side's men.
const ROOM: i32 = 10;
/// More room than this is of no use. A side that flies has it all.
const AMPLE_ROOM: usize = 10;
/// For each free point that would close a mill.
const OPEN_MILL: i32 = 12;
/// For each man in a mill.
const IN_MILL: i32 = 4;

#[inline]
pub fn evaluate<P: Position>(position: &P, rules: MorrisRules) -> i32 {
    let free = Board::Morris.squares() - position.pieces(Color::White) - position.pieces(Color::Black);
    let value = |color| {
        let men = position.pieces(color);
        let count = men.len() as i32 + i32::from(position.in_hand(color));
        let flies = rules.flying() && count == 3;
        let room = if flies { AMPLE_ROOM } else { (rules.neighbors(men) & free).len().min(AMPLE_ROOM) };
        let mill_points = rules.mill_points(men);
        MAN * count
            + ROOM * room as i32
            + OPEN_MILL * (mill_points & free).len() as i32
            + IN_MILL * (mill_points & men).len() as i32
    };
    value(position.turn()) - value(!position.turn())
}
