//! The bitboards that the positions of both games are made of.

use crate::Color;
use crate::bits::Word;

/// The bitboards of a position of either game, from the side of the player to move.
/// Morris keeps its counts of men above the 24 points, and has no kings.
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
        match turn {
            Color::White => Self { own: white, enemy: black, kings, turn },
            Color::Black => Self { own: black, enemy: white, kings, turn },
        }
    }

    #[inline(always)]
    pub(crate) fn side(&self, color: Color) -> W {
        if color == self.turn { self.own } else { self.enemy }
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
