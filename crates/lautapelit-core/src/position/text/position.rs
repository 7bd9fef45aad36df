//! A position's text: PDN's FEN, with men in hand added for morris.

use core::fmt;
use core::ops::Range;

use super::cursor::Cursor;
use super::memory::write_memories;
use crate::{
    AnyPosition, Color, ParseError, ParseErrorKind, Piece, Position, Setup, SetupError, Square, Variant,
};

const fn letter(color: Color) -> char {
    match color {
        Color::White => 'W',
        Color::Black => 'B',
    }
}

pub(crate) fn write_position(position: AnyPosition, f: &mut dyn fmt::Write) -> fmt::Result {
    let variant = position.variant();
    write!(f, "{}", letter(position.turn()))?;
    for color in Color::ALL {
        write!(f, ":{}", letter(color))?;
        let mut comma = "";
        for square in variant.squares_by_name().filter(|&s| position.pieces(color).contains(s)) {
            let crown = if position.kings().contains(square) { "K" } else { "" };
            write!(f, "{comma}{crown}{}", variant.square_name(square))?;
            comma = ",";
        }
    }
    if variant.has_hands() {
        write!(f, ":H{},{}", position.in_hand(Color::White), position.in_hand(Color::Black))?;
    }
    write_memories(position, f)
}

pub(crate) fn parse_setup(variant: Variant, text: &str) -> Result<Setup, ParseError> {
    read(variant, text, &mut |_, _, _| ())
}

pub(crate) fn parse_position<P: Position>(variant: Variant, text: &str) -> Result<P, ParseError> {
    P::from_setup(&parse_setup(variant, text)?)
        .map_err(|error| ParseError::new(error, locate(variant, text, error)))
}

/// The part of a well-formed text that a validation error is about.
fn locate(variant: Variant, text: &str, error: SetupError) -> Range<usize> {
    let mut found: Option<Range<usize>> = None;
    let _ = read(variant, text, &mut |square, side, span| {
        let at_fault = match error {
            SetupError::ManOnCrowningRow(name) | SetupError::KingInMorris(name) => name.square() == square,
            SetupError::TooManyPieces { color, .. } => color == side,
            _ => false,
        };
        if at_fault {
            found = Some(found.as_ref().map_or(span.start, |first| first.start)..span.end);
        }
    });
    let is_memory = matches!(error, SetupError::KingSteps(_) | SetupError::BarredReturn(_));
    found.unwrap_or(text.rfind(':').filter(|_| is_memory).map_or(0, |colon| colon + 1)..text.len())
}

/// Hears of each piece and its place in the text.
type Witness<'a> = &'a mut dyn FnMut(Square, Color, Range<usize>);

fn read(variant: Variant, text: &str, witness: Witness<'_>) -> Result<Setup, ParseError> {
    if text.trim().eq_ignore_ascii_case("start") {
        return Ok(Setup::from(AnyPosition::new(variant)));
    }
    let mut setup = Setup::empty(variant);
    let mut cursor = Cursor::new(text);
    setup.set_turn(cursor.color("W or B for the side to move")?);

    cursor.expect(b':', "a colon, then a side's pieces")?;
    let first = cursor.color("W or B, then that side's pieces")?;
    cursor.pieces(first, &mut setup, witness)?;
    cursor.expect(b':', "a comma, or a colon and the other side's pieces")?;
    match first {
        Color::White => cursor.expect(b'b', "B, then Black's pieces")?,
        Color::Black => cursor.expect(b'w', "W, then White's pieces")?,
    }
    cursor.pieces(!first, &mut setup, witness)?;

    if variant.has_hands() {
        const HANDS: &str = "the men in hand, as in :H7,8";
        cursor.expect(b':', HANDS)?;
        for (color, lead) in [(Color::White, b'h'), (Color::Black, b',')] {
            cursor.expect(lead, HANDS)?;
            cursor.token_start();
            setup.set_in_hand(color, cursor.number().ok_or_else(|| cursor.expected(HANDS))?);
        }
    }
    if variant.has_memory() && cursor.eat(b':') {
        cursor.memories(&mut setup)?;
    }
    cursor.eat(b'.');
    cursor.expect_end("the end of the position")?;
    Ok(setup)
}

impl Cursor<'_> {
    fn color(&mut self, expected: &'static str) -> Result<Color, ParseError> {
        if self.eat(b'w') { Ok(Color::White) } else { self.expect(b'b', expected).map(|()| Color::Black) }
    }

    fn pieces(&mut self, color: Color, setup: &mut Setup, witness: Witness<'_>) -> Result<(), ParseError> {
        self.token_start();
        if matches!(self.peek(), None | Some(b':' | b'.')) {
            return Ok(());
        }
        let variant = setup.variant();
        loop {
            let start = self.token_start();
            let piece = if self.eat(b'k') { Piece::king(color) } else { Piece::man(color) };
            let (first, _) = self.square(variant)?;
            let last = if self.eat(b'-') { Some(self.square(variant)?.0) } else { None };
            let span = self.since(start);
            let mut add = |square| {
                witness(square, color, span.clone());
                setup.add(square, piece).map_err(|error| ParseError::new(error, span.clone()))
            };
            match last.map(|last| (variant.square_number(first), variant.square_number(last))) {
                None => add(first)?,
                Some((Some(low), Some(high))) if low <= high => {
                    (low..=high).filter_map(|number| variant.square_from_number(number)).try_for_each(add)?;
                }
                Some(_) => {
                    let kind = ParseErrorKind::Expected("a rising range of draughts squares, as in 1-12");
                    return Err(ParseError::new(kind, span));
                }
            }
            if !self.eat(b',') {
                return Ok(());
            }
        }
    }
}
