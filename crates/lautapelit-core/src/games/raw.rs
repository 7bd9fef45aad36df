//! The bitboards that the positions of both games are made of.

use core::hint::select_unpredictable;

use crate::ground::bits::Word;
use crate::ground::board::Board;
use crate::ground::color::Color;
use crate::ground::layout::chequered::{Layout, Ten};
use crate::ground::layout::rings;
use crate::ground::symmetry::Symmetry;

const _: () = assert!(
    Ten::ALL.leading_zeros() >= 8 && rings::ALL.leading_zeros() >= 32 + 8,
    "a byte for each side's state"
);

/// The bitboards of a position of either game, from the side of the player to move.
///
/// What else the rules must know of a side goes in its word, above the squares: morris keeps its counts of men
/// there. So more state makes no position, and no batch, any larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Raw<W = u64> {
    pub(crate) own: W,
    pub(crate) enemy: W,
    pub(crate) kings: W,
    pub(crate) turn: Color,
}

impl<W: Word> Raw<W> {
    #[inline(always)]
    pub(crate) fn new(turn: Color, white: W, black: W, kings: W) -> Self {
        let is_white = turn == Color::White;
        let own = select_unpredictable(is_white, white, black);
        Self { own, enemy: select_unpredictable(is_white, black, white), kings, turn }
    }

    #[inline(always)]
    pub(crate) fn side(&self, color: Color) -> W {
        select_unpredictable(color == self.turn, self.own, self.enemy)
    }

    /// The same position in words of another width.
    #[inline(always)]
    pub(crate) fn cast<V: Word>(self) -> Raw<V> {
        Raw {
            own: V::splat(self.own.into()),
            enemy: V::splat(self.enemy.into()),
            kings: V::splat(self.kings.into()),
            turn: self.turn,
        }
    }
}

impl Raw {
    #[inline(always)]
    pub(crate) fn transform(self, board: Board, symmetry: Symmetry) -> Self {
        Self {
            own: symmetry.bits(board, self.own),
            enemy: symmetry.bits(board, self.enemy),
            kings: symmetry.bits(board, self.kings),
            turn: if symmetry.swaps_colors() { !self.turn } else { self.turn },
        }
    }

    /// The image with the least packed number.
    #[inline(always)]
    pub(crate) fn canonical(self, board: Board) -> Self {
        match board {
            Board::Draughts8 | Board::Draughts8Mirrored | Board::Draughts10 => match self.turn {
                Color::White => self,
                Color::Black => self.transform(board, Symmetry::COLOR_SWAP),
            },
            Board::Morris => {
                let sides = rings::least_image(self.own | self.enemy << 32);
                Self { own: (sides as u32).into(), enemy: sides >> 32, kings: 0, turn: Color::White }
            }
        }
    }
}
