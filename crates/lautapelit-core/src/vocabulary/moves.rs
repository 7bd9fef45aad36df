//! A move of either game, in one word.

use core::fmt;

use crate::ground::board::Board;
use crate::ground::square::Square;
use crate::ground::square_set::SquareSet;
use crate::ground::symmetry::Symmetry;

/// A whole turn: where a piece starts and ends, what it captures and whether it is crowned.
///
/// Captures that differ only in their path are one move. Moves come from a
/// [`Position`](crate::Position), which also writes them as text. Their sort order may change
/// between releases.
///
/// ```
/// use lautapelit_core::{Position, Tammi};
///
/// let position: Tammi = "W:Wb6:Bc7,g5".parse()?;
/// let m = position.parse_move("b6xd8xh4")?;
/// assert_eq!(m.to().to_string(), "h4");
/// assert_eq!(m.captures().len(), 2);
/// assert!(m.crowns());
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u64);

// From the low end: end (6 bits), crowning (1), board (2), captured set (49), start (6).
// The set fits on 10×10 because the last row, its top bits, is never captured.
// The start is on top so that sorted moves come piece by piece.
const CROWNS: u32 = 6;
const BOARD: u32 = 7;
const CAPTURED: u32 = 9;
const FROM: u32 = 58;

impl Move {
    /// The start of a man that comes from the hand.
    pub(crate) const HAND: u32 = 63;

    /// Filler for buffers: no position has this move.
    pub(crate) const BLANK: Self = Self(0);

    #[inline(always)]
    pub(crate) const fn new(board: Board, from: u32, to: u32, captured: u64, crowns: bool) -> Self {
        Self(
            (from as u64) << FROM
                | (to & 63) as u64
                | (crowns as u64) << CROWNS
                | (board as u64) << BOARD
                | captured << CAPTURED,
        )
    }

    #[inline(always)]
    pub(crate) const fn start_bit(self) -> u32 {
        (self.0 >> FROM) as u32
    }

    #[inline(always)]
    pub(crate) const fn end_bit(self) -> u32 {
        self.0 as u32 & 63
    }

    #[inline(always)]
    pub(crate) const fn captured_bits(self) -> u64 {
        self.0 >> CAPTURED & ((1 << (FROM - CAPTURED)) - 1)
    }

    #[inline]
    pub(crate) const fn board(self) -> Board {
        Board::ALL[(self.0 >> BOARD) as usize & 3]
    }

    /// Where the piece starts, or `None` for a morris man placed from the hand.
    #[inline]
    pub const fn from(self) -> Option<Square> {
        match self.start_bit() {
            Self::HAND => None,
            bit => Some(self.board().square_of(bit)),
        }
    }

    /// Where the piece ends.
    #[inline]
    pub const fn to(self) -> Square {
        self.board().square_of(self.end_bit())
    }

    /// The enemy pieces that leave the board: those jumped, or those removed for a mill.
    #[inline]
    pub const fn captures(self) -> SquareSet {
        SquareSet::new(self.board(), self.captured_bits())
    }

    /// Whether any enemy piece leaves the board.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.captured_bits() != 0
    }

    /// Whether a man becomes a king.
    #[inline(always)]
    pub const fn crowns(self) -> bool {
        self.0 >> CROWNS & 1 != 0
    }

    /// The same move in the [transformed](crate::Position::transform) position.
    #[must_use]
    pub fn transform(self, symmetry: Symmetry) -> Self {
        let board = self.board();
        let from = self.from().map_or(Self::HAND, |_| symmetry.bit(board, self.start_bit()));
        let (to, captured) =
            (symmetry.bit(board, self.end_bit()), symmetry.bits(board, self.captured_bits()));
        Self::new(board, from, to, captured, self.crowns())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Move")
            .field("from", &self.from())
            .field("to", &self.to())
            .field("captures", &self.captures())
            .field("crowns", &self.crowns())
            .finish()
    }
}
