//! Coordinates.

use core::fmt;

use crate::board::pad::{pad, write_two_digits};

/// A square of a draughts board or a point of a morris board, seen with White at the bottom.
///
/// It parses from and displays as coordinates, `a1` to `j10`, and sorts by file, then rank.
/// [`Variant::square_name`](crate::Variant::square_name) writes it as a variant's players do.
///
/// ```
/// use lautapelit_core::Square;
///
/// let square: Square = "c4".parse()?;
/// assert_eq!((square.file(), square.rank()), (2, 3));
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

const _: () = assert!(Square::SIDE <= 16, "a file and a rank have half a byte each");

impl Square {
    /// The files and ranks of the largest board.
    const SIDE: u8 = 10;

    /// The square on a file and a rank, both from 0, or `None` outside the largest board.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < Self::SIDE && rank < Self::SIDE { Some(Self::at(file, rank)) } else { None }
    }

    #[inline]
    pub(crate) const fn at(file: u8, rank: u8) -> Self {
        Self(file << 4 | rank)
    }

    /// The column, from 0 for `a`.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 >> 4
    }

    /// The row, from 0 on White's side.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 & 15
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|out| {
            out.write_char(char::from(b'a' + self.file()))?;
            write_two_digits(out, self.rank() + 1)
        })
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
