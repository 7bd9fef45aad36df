//! The reference's move.

use std::collections::BTreeSet;

use lautapelit_core::{Move, Square};

/// Files to the right, and ranks up.
pub(super) type Direction = (i8, i8);

/// A legal move, with every way to make it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// Where the piece starts, or `None` for a man from the hand.
    pub from: Option<Square>,
    /// Where it ends.
    pub to: Square,
    /// The enemy pieces that leave the board, sorted.
    pub captures: Vec<Square>,
    /// Whether a man becomes a king.
    pub crowns: bool,
    /// The squares touched along each legal path: the start, the landings, the men that mills remove.
    pub paths: Vec<Vec<Square>>,
    /// In draughts, each order of the victims, with the direction in which each is jumped.
    pub(super) orders: BTreeSet<Vec<(Square, Direction)>>,
}

impl Turn {
    /// A move that has one path, and crowns nothing.
    pub(super) fn new(
        from: Option<Square>,
        to: Square,
        mut captures: Vec<Square>,
        path: Vec<Square>,
    ) -> Self {
        captures.sort();
        Self { from, to, captures, crowns: false, paths: vec![path], orders: BTreeSet::new() }
    }

    /// Whether one of the library's moves has this start, end, captures and crowning.
    pub fn is(&self, m: Move) -> bool {
        (self.from, self.to, self.crowns) == (m.from(), m.to(), m.crowns())
            && self.captures.len() == m.captures().len()
            && self.captures.iter().all(|&square| m.captures().contains(square))
    }
}
