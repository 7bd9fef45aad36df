//! What stands on a square.

use crate::Color;

/// A man or a king of one side. Morris has men only.
///
/// ```
/// use lautapelit_core::{Color, Piece, Position, Tammi};
///
/// assert_eq!(Tammi::new().piece_at("a1".parse()?), Some(Piece::man(Color::White)));
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    color: Color,
    king: bool,
}

impl Piece {
    /// An uncrowned piece.
    pub const fn man(color: Color) -> Self {
        Self { color, king: false }
    }

    /// A crowned piece.
    pub const fn king(color: Color) -> Self {
        Self { color, king: true }
    }

    /// Whose piece it is.
    pub const fn color(self) -> Color {
        self.color
    }

    /// Whether it is crowned.
    pub const fn is_king(self) -> bool {
        self.king
    }
}
