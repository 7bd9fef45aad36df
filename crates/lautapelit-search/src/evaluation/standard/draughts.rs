//! Draughts: material, men that advance through the centre, a guarded back row, and kings that chase.

use lautapelit_core::{Color, Position, Square, SquareSet};

use crate::score::MAN;

const FLYING_KING: i32 = 300;
const SHORT_KING: i32 = 140;
/// For each file or rank between a piece and the nearest edge.
const CENTRE: i32 = 3;
/// For a man that keeps the enemy from crowning.
const BACK_ROW: i32 = 9;
/// For a man one, two and three steps from its crown.
const NEAR_CROWN: [i32; 3] = [30, 16, 5];
/// For a flying king on the diagonal that cuts the board in two.
const LONG_DIAGONAL: i32 = 15;
/// For each step between a short king of the stronger side and its nearest enemy.
const CHASE: i32 = 3;

#[inline]
pub fn evaluate<P: Position>(position: &P) -> i32 {
    let (us, them) = (position.turn(), !position.turn());
    let flying = position.variant().draughts().is_some_and(|rules| rules.flying_kings());
    let material = |color| {
        let (pieces, king) = (position.pieces(color), if flying { FLYING_KING } else { SHORT_KING });
        MAN * pieces.len() as i32 + (king - MAN) * (pieces & position.kings()).len() as i32
    };
    let (ours, theirs) = (material(us), material(them));
    let lead = ours - theirs;
    // A lead grows as the board empties, so the stronger side trades.
    let trades = lead * 2 * MAN / (ours + theirs + 4 * MAN);
    let chase = match lead.signum() {
        1 if !flying => -CHASE * distance_to_enemy(position, us),
        -1 if !flying => CHASE * distance_to_enemy(position, them),
        _ => 0,
    };
    lead + trades + chase + placing(position, us, flying) - placing(position, them, flying)
}

#[inline]
fn placing<P: Position>(position: &P, color: Color, flying: bool) -> i32 {
    let board = position.variant().board();
    let (last, pieces) = (board.size() - 1, position.pieces(color));
    let from_edge = |line: u8| i32::from(line.min(last - line));
    let man = |square: Square| {
        let row = if color == Color::White { square.rank() } else { last - square.rank() };
        let near_crown = NEAR_CROWN.get(usize::from(last - row).wrapping_sub(1)).unwrap_or(&0);
        let guard = if row == 0 && from_edge(square.file()) > 0 { BACK_ROW } else { 0 };
        i32::from(row) + near_crown + guard + CENTRE * from_edge(square.file())
    };
    let king = |square: Square| {
        // Of the two diagonals between corners, only one is played on.
        let on_long_diagonal = square.file() == square.rank() || square.file() + square.rank() == last;
        match flying {
            true => LONG_DIAGONAL * i32::from(on_long_diagonal),
            false => CENTRE * (from_edge(square.file()) + from_edge(square.rank())),
        }
    };
    sum(pieces - position.kings(), man) + sum(pieces & position.kings(), king)
}

/// The steps from each of a side's kings to the nearest enemy.
fn distance_to_enemy<P: Position>(position: &P, color: Color) -> i32 {
    let steps = |a: Square, b: Square| a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank()));
    let nearest = |king| position.pieces(!color).iter().map(|enemy| steps(king, enemy)).min();
    sum(position.pieces(color) & position.kings(), |king| nearest(king).map_or(0, i32::from))
}

#[inline]
fn sum(squares: SquareSet, value: impl Fn(Square) -> i32) -> i32 {
    squares.iter().map(value).sum()
}
