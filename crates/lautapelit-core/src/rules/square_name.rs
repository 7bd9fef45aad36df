//! What a variant's players call its squares.

use core::fmt;

use crate::board::pad::{pad, write_two_digits};
use crate::{Square, Variant};

/// A square as a variant's players write it: `c3` or `22`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SquareName {
    square: Square,
    number: Option<u8>,
}

impl SquareName {
    /// The square that it names.
    pub const fn square(self) -> Square {
        self.square
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number {
            Some(number) => pad(f, &|out| write_two_digits(out, number)),
            None => self.square.fmt(f),
        }
    }
}

impl Variant {
    /// Whether this variant's text names squares by number rather than by coordinates.
    pub const fn uses_numbers(self) -> bool {
        self.preset().definition().uses_numbers
    }

    /// A square's name in this variant's text.
    ///
    /// ```
    /// # use lautapelit_core::Preset;
    /// let b8 = "b8".parse()?;
    /// assert_eq!(Preset::English.variant().square_name(b8).to_string(), "1");
    /// assert_eq!(Preset::Tammi.variant().square_name(b8).to_string(), "b8");
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    pub fn square_name(self, square: Square) -> SquareName {
        SquareName { square, number: self.square_number(square).filter(|_| self.uses_numbers()) }
    }

    /// The number, from 1, by which players know a draughts square that is played on. For indexing an
    /// array on any board, there is [`Board::index_of`](crate::Board::index_of).
    #[inline]
    pub fn square_number(self, square: Square) -> Option<u8> {
        self.preset().definition().numbering?.number(self.board(), square)
    }

    /// The draughts square that has a number, from 1.
    #[inline]
    pub fn square_from_number(self, number: u8) -> Option<Square> {
        self.preset().definition().numbering?.square(self.board(), number)
    }

    /// The squares in the order of their names.
    pub(crate) fn squares_by_name(self) -> impl Iterator<Item = Square> {
        (0..).map_while(move |index: u8| {
            if self.uses_numbers() {
                self.square_from_number(index + 1)
            } else {
                self.board().square_at(index.into())
            }
        })
    }
}
