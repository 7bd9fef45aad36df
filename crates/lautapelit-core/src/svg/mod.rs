//! Pictures of positions.

mod draughts;
mod grid;
mod morris;
mod paint;

use core::fmt;

use crate::rules::variant::Family;
use crate::{AnyPosition, Move, Position};

/// A picture of a position, which displays as a whole SVG document.
///
/// Squares are labelled as the variant names them: by coordinates on the frame, or by a number on
/// each. A dot on the frame marks the side to move. The picture refers to nothing outside itself, and
/// its looks may change between releases.
///
/// ```
/// use lautapelit_core::{Position, Svg, Tammi};
///
/// let m = Tammi::new().parse_move("c3-d4")?;
/// let picture = Svg::new(Tammi::new().play(m)?).last_move(m).flipped(true);
/// assert!(picture.to_string().starts_with("<svg "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Svg {
    position: AnyPosition,
    last_move: Option<Move>,
    flipped: bool,
}

impl Svg {
    /// The position with White at the bottom.
    pub fn new(position: impl Position) -> Self {
        Self { position: position.into(), last_move: None, flipped: false }
    }

    /// Marks the move that led here: its start, its end, what it captured and a mill that it closed.
    ///
    /// `None`, or a move of another board, marks nothing.
    pub fn last_move(self, m: impl Into<Option<Move>>) -> Self {
        Self { last_move: m.into().filter(|m| m.board() == self.position.variant().board()), ..self }
    }

    /// Whether Black is at the bottom.
    pub fn flipped(self, flipped: bool) -> Self {
        Self { flipped, ..self }
    }
}

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.position.variant().family() {
            Family::Morris(rules) => morris::draw(f, self, rules),
            Family::Draughts(_) => draughts::draw(f, self),
        }
    }
}

#[cfg(test)]
mod tests;
