//! The names of squares: coordinates, and the numbers of draughts boards.

use core::ops::Range;
use core::str::FromStr;

use super::cursor::Cursor;
use crate::{ParseError, ParseErrorKind, Square, Variant};

impl Variant {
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
        let square = match variant.preset().definition().numbering.and_then(|_| self.number()) {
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
        match variant.played_bit(square) {
            Ok(_) => Ok((square, span)),
            Err(error) => Err(ParseError::new(error, span)),
        }
    }
}
