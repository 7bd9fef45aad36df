//! The last field of a position's text, which only a position that remembers something has.
//!
//! Frisian's is that of lidraughts: for Black and then for White a `+`, a count of steps, and the king's square.
//! Morabaraba's is an `X` and the barred slides.

use core::fmt;

use super::cursor::Cursor;
use crate::rules::variant::Family;
use crate::{AnyPosition, Color, ParseError, ParseErrorKind, Piece, Position, Setup, Square};

pub(super) fn write_memories(position: AnyPosition, f: &mut dyn fmt::Write) -> fmt::Result {
    let counts = [Color::Black, Color::White].map(|color| position.king_steps(color));
    if counts != [None; 2] {
        f.write_char(':')?;
        for count in counts {
            match count {
                Some((king, steps)) => write!(f, "+{steps}{}", position.variant().square_name(king))?,
                None => f.write_str("+0")?,
            }
        }
    }
    let slides = Color::ALL.into_iter().filter_map(|color| position.barred_return(color));
    slides.zip([":X", ","]).try_for_each(|([from, to], lead)| write!(f, "{lead}{from}-{to}"))
}

impl Cursor<'_> {
    pub(super) fn memories(&mut self, setup: &mut Setup) -> Result<(), ParseError> {
        match setup.variant().family() {
            Family::Draughts(_) => {
                [Color::Black, Color::White].into_iter().try_for_each(|color| self.king_steps(color, setup))
            }
            Family::Morris(_) => {
                self.expect(b'x', "the barred return, as in :Xd2-d3")?;
                self.barred_return(setup)?;
                if self.eat(b',') { self.barred_return(setup) } else { Ok(()) }
            }
        }
    }

    fn king_steps(&mut self, color: Color, setup: &mut Setup) -> Result<(), ParseError> {
        const COUNTS: &str = "the steps of Black's king and White's, as in :+0+246";
        self.expect(b'+', COUNTS)?;
        let start = self.token_start();
        let steps = (0..=9).find(|digit| self.eat(b'0' + digit)).ok_or_else(|| self.expected(COUNTS))?;
        let king = match self.peek() {
            Some(b'0'..=b'9' | b'a'..=b'z') => self.square(setup.variant())?.0,
            _ if steps == 0 => return Ok(()),
            _ => only_king(color, setup)
                .ok_or_else(|| self.expected("the square of the king that has stepped"))?,
        };
        setup.set_king_steps(color, king, steps).map_err(|error| ParseError::new(error, self.since(start)))
    }

    fn barred_return(&mut self, setup: &mut Setup) -> Result<(), ParseError> {
        let (start, (from, _)) = (self.token_start(), self.square(setup.variant())?);
        self.expect(b'-', "a slide, as in d2-d3")?;
        let (to, _) = self.square(setup.variant())?;
        let color = setup.piece_at(from).map_or(Color::White, Piece::color);
        if setup.barred_return(color).is_some() {
            return Err(ParseError::new(
                ParseErrorKind::Expected("at most one barred return for each side"),
                self.since(start),
            ));
        }
        setup
            .set_barred_return(color, Some([from, to]))
            .map_err(|error| ParseError::new(error, self.since(start)))
    }
}

fn only_king(color: Color, setup: &Setup) -> Option<Square> {
    let mut kings = setup
        .variant()
        .board()
        .squares()
        .iter()
        .filter(|&square| setup.piece_at(square) == Some(Piece::king(color)));
    kings.next().filter(|_| kings.next().is_none())
}
