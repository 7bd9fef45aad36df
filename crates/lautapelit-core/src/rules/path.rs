//! The squares that a player touches to make a move.

use core::hash::{Hash, Hasher};
use core::{fmt, ops, slice};

use crate::Square;
use crate::board::layout::chequered::{Layout, Ten};

/// The squares that a player touches in one turn, in order. It dereferences to a slice.
///
/// In draughts these are the start and each landing square. In morris they are the start (unless
/// the man comes from the hand), the end, and the men that its mills remove.
#[derive(Clone, Copy)]
pub struct MovePath {
    squares: [Square; Self::CAPACITY],
    len: u8,
}

impl MovePath {
    /// A start, and a landing for each piece that a side can have.
    pub(crate) const CAPACITY: usize = 1 + Ten::MOST_PIECES as usize;

    pub(crate) const EMPTY: Self = Self { squares: [Square::at(0, 0); Self::CAPACITY], len: 0 };

    /// The path with one more square, or `None` if no move is that long.
    pub(crate) fn then(mut self, square: Square) -> Option<Self> {
        *self.squares.get_mut(usize::from(self.len))? = square;
        self.len += 1;
        Some(self)
    }

    /// The first squares of `squares`, as many as fit.
    pub(crate) fn of(squares: impl IntoIterator<Item = Square>) -> Self {
        squares.into_iter().fold(Self::EMPTY, |path, square| path.then(square).unwrap_or(path))
    }

    pub(crate) fn pop(&mut self) -> Option<Square> {
        let last = *self.last()?;
        self.len -= 1;
        Some(last)
    }
}

impl ops::Deref for MovePath {
    type Target = [Square];

    fn deref(&self) -> &[Square] {
        &self.squares[..usize::from(self.len)]
    }
}

impl AsRef<[Square]> for MovePath {
    fn as_ref(&self) -> &[Square] {
        self
    }
}

impl<'a> IntoIterator for &'a MovePath {
    type Item = &'a Square;
    type IntoIter = slice::Iter<'a, Square>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl PartialEq for MovePath {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for MovePath {}

impl Hash for MovePath {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl fmt::Debug for MovePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
