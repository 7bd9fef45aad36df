//! Values as small numbers, in forms that vectorise.

use lautapelit_core::{Goal, Variant};

/// A value as it is stored: 0 for a draw, or else the plies plus the code of a game that is [`over`]. Odd codes are
/// losses for the side to move.
pub type Code = u16;

pub const DRAW: Code = 0;
/// The game is over, and the side to move has lost.
pub const LOST: Code = 1;
/// The game is over, and the side to move has won.
const WON: Code = 2;
/// Keeps the scores of wins and losses apart.
pub const LARGEST: Code = 0x7f00;

/// The code of a position in which the side to move has no move.
#[inline]
pub fn over(variant: Variant) -> Code {
    if variant.draughts().is_some_and(|rules| rules.goal() == Goal::Giveaway) { WON } else { LOST }
}

#[inline(always)]
pub const fn is_loss(code: Code) -> bool {
    code % 2 == 1
}

/// The code without its distance: a draw, a loss at once or a win in one ply.
#[inline(always)]
pub const fn shortened(code: Code) -> Code {
    if code == DRAW { DRAW } else { 2 - code % 2 }
}

/// How good a move is for the side that makes it, so that the best of many is their maximum.
pub type Score = u16;

pub const NO_MOVE: Score = 0;
pub const DRAWING: Score = 0x8000;

/// The score of a move that leads to a position with this code.
#[inline(always)]
pub const fn score(after: Code) -> Score {
    if after == DRAW { DRAWING } else { after ^ (after % 2).wrapping_neg() }
}

/// The inverse of [`score`].
#[inline(always)]
pub const fn after(score: Score) -> Code {
    if score == DRAWING { DRAW } else { score ^ (score >> 15).wrapping_neg() }
}

/// The code of a position whose best move has this score.
#[inline(always)]
pub const fn before(best: Score) -> Code {
    if best == DRAWING { DRAW } else { after(best) + 1 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_rise_from_the_quickest_loss_to_the_quickest_win() {
        let replies = [2, 4, LARGEST, DRAW, LARGEST - 1, 3, LOST];
        assert!(replies.map(score).is_sorted_by(|a, b| NO_MOVE < *a && a < b));
        assert_eq!(replies.map(score).map(after), replies);
        assert_eq!([NO_MOVE, score(LOST), score(2), DRAWING].map(before), [LOST, 2, 3, DRAW]);
    }
}
