//! The boards, their squares and sets of squares, numbering and symmetry.

pub mod color;
pub mod direction;
pub mod layout;
pub mod numbering;
pub mod pad;
pub mod square;
pub mod square_set;
pub mod symmetry;

use crate::board::layout::chequered::{Eight, Layout, Ten};
use crate::board::layout::{chequered, rings};
use crate::{Square, SquareSet};

/// The shape that a variant is played on.
///
/// ```
/// use lautapelit_core::{Board, Preset};
///
/// let board = Preset::International.variant().board();
/// assert_eq!(board, Board::Draughts10);
/// assert_eq!((board.size(), board.squares().len()), (10, 50));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// 8×8, played on the colour of a1.
    Draughts8,
    /// 8×8, played on the colour of h1, as in Italy and Spain.
    Draughts8Mirrored,
    /// 10×10, played on the colour of a1.
    Draughts10,
    /// Three nested squares, whose 24 points lie on a 7×7 grid.
    Morris,
}

impl Board {
    pub(crate) const ALL: [Self; 4] =
        [Self::Draughts8, Self::Draughts8Mirrored, Self::Draughts10, Self::Morris];

    /// The number of files, which is also the number of ranks.
    #[inline]
    pub const fn size(self) -> u8 {
        match self {
            Self::Draughts8 | Self::Draughts8Mirrored => 8,
            Self::Draughts10 => 10,
            Self::Morris => 7,
        }
    }

    /// The squares that a piece can stand on.
    #[inline]
    pub const fn squares(self) -> SquareSet {
        SquareSet::new(self, u64::MAX)
    }

    /// The place of a square in `0..squares().len()`, for indexing arrays. Squares count in their
    /// sort order (a1, a3, a5 …), the same in every release.
    #[inline]
    pub fn index_of(self, square: Square) -> Option<usize> {
        self.bit_of(square)?;
        Some(match self {
            Self::Morris => rings::index_of(square)?,
            Self::Draughts8 | Self::Draughts8Mirrored | Self::Draughts10 => {
                usize::from(square.file() * (self.size() / 2) + square.rank() / 2)
            }
        })
    }

    /// The inverse of [`index_of`](Self::index_of).
    #[inline]
    pub fn square_at(self, index: usize) -> Option<Square> {
        match self {
            Self::Draughts8 | Self::Draughts8Mirrored | Self::Draughts10 => {
                let (index, per_file) = (u8::try_from(index).ok()?, self.size() / 2);
                let file = index / per_file;
                (file < self.size())
                    .then(|| Square::at(file, index % per_file * 2 + self.unmirrored(file) % 2))
            }
            Self::Morris => rings::SORTED.get(index).copied(),
        }
    }

    /// Whether its bits need a `u64`, and not just a `u32`.
    #[inline(always)]
    pub(crate) const fn is_wide(self) -> bool {
        self.all_bits() > u32::MAX as u64
    }

    #[inline]
    pub(crate) const fn all_bits(self) -> u64 {
        match self {
            Self::Draughts8 | Self::Draughts8Mirrored => Eight::ALL,
            Self::Draughts10 => Ten::ALL,
            Self::Morris => rings::ALL,
        }
    }

    /// The bit that stands for a square in a bitboard, the same in every release. Files and ranks count from 0.
    ///
    /// | Board | Bit | A step to a neighbour |
    /// |---|---|---|
    /// | 8×8 | `(4 × rank − 3 × file) mod 32`, with `7 − file` for the file where a1 is light | Rotates 32 bits by 1 or 7 |
    /// | 10×10 | `(11 × rank + file) / 2`. Bits 5, 16, 27, 38, 49 and those past 54 are no squares. | Shifts by 5 or 6 |
    /// | Morris | 8 for each ring from the outermost, clockwise from its lower left corner | Rotates a byte by 1, or shifts by 8 |
    ///
    /// ```
    /// # use lautapelit_core::Board;
    /// assert_eq!(Board::Draughts10.bit_of("b2".parse()?), Some(6));
    /// assert_eq!(Board::Draughts10.bit_of("b1".parse()?), None);
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline]
    pub const fn bit_of(self, square: Square) -> Option<u32> {
        if square.file() >= self.size() || square.rank() >= self.size() {
            return None;
        }
        match self {
            Self::Morris => rings::bit_of(square),
            Self::Draughts8 | Self::Draughts8Mirrored | Self::Draughts10 => {
                chequered::bit_of(self.size(), self.unmirrored(square.file()), square.rank())
            }
        }
    }

    /// The square of a bit. A bit that is off the board gives some square rather than a panic.
    #[inline]
    pub(crate) const fn square_of(self, bit: u32) -> Square {
        match self {
            Self::Morris => rings::square_of(bit),
            Self::Draughts8 | Self::Draughts8Mirrored | Self::Draughts10 => {
                let square = chequered::square_of(self.size(), bit);
                Square::at(self.unmirrored(square.file()), square.rank())
            }
        }
    }

    /// The generator plays every draughts board with a1 dark.
    #[inline]
    const fn unmirrored(self, file: u8) -> u8 {
        if matches!(self, Self::Draughts8Mirrored) { 7 - file } else { file }
    }
}
