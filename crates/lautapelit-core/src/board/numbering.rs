//! The numbers of the dark squares of a draughts board.

use crate::{Board, Square};

/// Where the numbers start, seen with White at the bottom. They run row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// From the upper left, rightward and down.
    Standard,
    /// From the lower right, leftward and up.
    Spanish,
}

impl Numbering {
    /// The number, from 1, of a square that is played on.
    #[inline]
    pub fn number(self, board: Board, square: Square) -> Option<u8> {
        board.bit_of(square)?;
        let (column, row) = self.reflect(board, square.file(), square.rank());
        Some(row * (board.size() / 2) + column / 2 + 1)
    }

    /// The square that has a number.
    #[inline]
    pub fn square(self, board: Board, number: u8) -> Option<Square> {
        let (index, size) = (number.checked_sub(1)?, board.size());
        let (row, pair) = (index / (size / 2), index % (size / 2));
        if row >= size {
            return None;
        }
        // Of two neighbours in a row, one is dark.
        [2 * pair, 2 * pair + 1].into_iter().find_map(|column| {
            let (file, rank) = self.reflect(board, column, row);
            Some(Square::at(file, rank)).filter(|&square| board.bit_of(square).is_some())
        })
    }

    /// Takes a file and a rank to the column and row in which the numbers run, and those back again.
    #[inline]
    const fn reflect(self, board: Board, file: u8, rank: u8) -> (u8, u8) {
        let last = board.size() - 1;
        match self {
            Self::Standard => (file, last - rank),
            Self::Spanish => (last - file, rank),
        }
    }
}
