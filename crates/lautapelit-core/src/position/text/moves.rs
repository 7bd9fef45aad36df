//! A move's text: squares joined by `-` and `x`.

use core::fmt;

use super::cursor::Cursor;
use crate::board::pad::pad;
use crate::generator::{Unreadable, WrittenMove};
use crate::{
    AmbiguousMove, AnyPosition, IllegalMove, Move, MovePath, ParseError, ParseErrorKind, Position, Variant,
    Violation,
};

/// A move's text, from [`Position::notate`]. Use it through `Display`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Notation {
    variant: Variant,
    path: MovePath,
    /// How many of the path's last squares follow an `x`.
    captures: usize,
}

impl Notation {
    pub(crate) fn new(variant: Variant, m: Move, path: MovePath) -> Self {
        Self { variant, path, captures: m.captures().len() }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|out| {
            self.path.iter().enumerate().try_for_each(|(index, &square)| {
                if index > 0 {
                    out.write_char(if index + self.captures >= self.path.len() { 'x' } else { '-' })?;
                }
                write!(out, "{}", self.variant.square_name(square))
            })
        })
    }
}

impl fmt::Debug for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub(crate) fn parse_move(position: AnyPosition, text: &str) -> Result<Move, ParseError> {
    let variant = position.variant();
    let mut cursor = Cursor::new(text);
    let start = cursor.token_start();
    let mut written = WrittenMove { path: MovePath::EMPTY, crosses: 0 };
    loop {
        let (square, span) = cursor.played_square(variant)?;
        let too_long = ParseErrorKind::Expected("the end of the move: none is this long");
        written.path = written.path.then(square).ok_or(ParseError::new(too_long, span))?;
        if cursor.eat(b'x') || cursor.eat(b':') {
            written.crosses |= 1 << written.path.len();
        } else if !cursor.eat(b'-') {
            break;
        }
    }
    cursor.expect_end("- or x between squares")?;

    let meaning = match position.outcome() {
        Some(_) => Err(Unreadable::Illegal(Violation::GameOver)),
        None => position.interpret(&written),
    };
    meaning.map_err(|cause| {
        let kind = match cause {
            Unreadable::Expected(shape) => ParseErrorKind::Expected(shape),
            Unreadable::Illegal(violation) => IllegalMove::along(position, violation, &written.path).into(),
            Unreadable::Ambiguous { from, to } => AmbiguousMove { position, from, to }.into(),
        };
        ParseError::new(kind, cursor.since(start))
    })
}
