//! The names of squares: coordinates, and the numbers of draughts boards.

use core::fmt;
use core::ops::Range;
use core::str::FromStr;

use super::cursor::Cursor;
use super::{ParseError, ParseErrorKind, pad};
use crate::{Preset, Setup, Square, Variant};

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

/// Writes a number below 100 with no leading zero, in a fraction of the time that `write!` takes.
pub(crate) fn write_two_digits(out: &mut dyn fmt::Write, number: u8) -> fmt::Result {
    if number >= 10 {
        out.write_char(char::from(b'0' + number / 10))?;
    }
    out.write_char(char::from(b'0' + number % 10))
}

impl Variant {
    /// Whether this variant's text names squares by number rather than by coordinates.
    pub const fn uses_numbers(self) -> bool {
        use Preset::{English, International, Italian, Pool, Spanish};
        matches!(self.preset(), Pool | English | Spanish | Italian | International)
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

    /// Reads a square as this variant's moves do: by its coordinates or, in draughts, its number.
    ///
    /// ```
    /// # use lautapelit_core::Preset;
    /// assert_eq!(Preset::English.variant().parse_square("1")?, "b8".parse()?);
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is malformed, or the square is not played on.
    pub fn parse_square(self, text: &str) -> Result<Square, ParseError> {
        let mut cursor = Cursor::new(text);
        let (square, _) = cursor.played_square(self)?;
        cursor.expect_end("the end of the square")?;
        Ok(square)
    }

    /// The number, from 1, by which players know a draughts square that is played on. For indexing an
    /// array on any board, there is [`Board::index_of`](crate::Board::index_of).
    #[inline]
    pub fn square_number(self, square: Square) -> Option<u8> {
        self.draughts()?;
        self.board().bit_of(square)?;
        let (column, row) = self.as_numbered(square.file(), square.rank());
        Some(row * (self.board().size() / 2) + column / 2 + 1)
    }

    /// The draughts square that has a number, from 1.
    #[inline]
    pub fn square_from_number(self, number: u8) -> Option<Square> {
        self.draughts()?;
        let (index, size) = (number.checked_sub(1)?, self.board().size());
        let (row, pair) = (index / (size / 2), index % (size / 2));
        if row >= size {
            return None;
        }
        // Of two neighbours in a row, one is dark.
        [2 * pair, 2 * pair + 1].into_iter().find_map(|column| {
            let (file, rank) = self.as_numbered(column, row);
            Some(Square::at(file, rank)).filter(|&square| self.board().bit_of(square).is_some())
        })
    }

    /// Turns the board so that numbers run rightward, row by row; and turns it back.
    #[inline]
    const fn as_numbered(self, file: u8, rank: u8) -> (u8, u8) {
        let last = self.board().size() - 1;
        match self.preset() {
            Preset::Spanish => (last - file, rank),
            _ => (file, last - rank),
        }
    }

    /// The squares in the order of their names.
    pub(super) fn squares_by_name(self) -> impl Iterator<Item = Square> {
        (0..).map_while(move |index: u8| {
            if self.uses_numbers() {
                self.square_from_number(index + 1)
            } else {
                self.board().square_at(index.into())
            }
        })
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut cursor = Cursor::new(text);
        let square = cursor.coordinates("a square, such as c3")?;
        cursor.expect_end("the end of the square")?;
        Ok(square)
    }
}

impl Cursor<'_> {
    fn coordinates(&mut self, expected: &'static str) -> Result<Square, ParseError> {
        let start = self.token_start();
        let Some(letter @ b'a'..=b'z') = self.peek() else {
            return Err(self.expected(expected));
        };
        let before = *self;
        self.eat(letter);
        let rank = self.number().ok_or_else(|| before.expected(expected))?;
        Square::new(letter - b'a', rank.wrapping_sub(1))
            .ok_or_else(|| ParseError::new(ParseErrorKind::NoSuchSquare, self.since(start)))
    }

    /// Takes coordinates, which need not be on the variant's board, or a draughts number.
    pub(super) fn square(&mut self, variant: Variant) -> Result<(Square, Range<usize>), ParseError> {
        let start = self.token_start();
        let square = match variant.draughts().and_then(|_| self.number()) {
            Some(number) => variant
                .square_from_number(number)
                .ok_or_else(|| ParseError::new(ParseErrorKind::NoSuchSquare, self.since(start)))?,
            None if variant.uses_numbers() => self.coordinates("a square, such as 22")?,
            None => self.coordinates("a square, such as c3")?,
        };
        Ok((square, self.since(start)))
    }

    pub(super) fn played_square(&mut self, variant: Variant) -> Result<(Square, Range<usize>), ParseError> {
        let (square, span) = self.square(variant)?;
        match Setup::check_square(variant, square) {
            Ok(_) => Ok((square, span)),
            Err(error) => Err(ParseError::new(error, span)),
        }
    }
}
