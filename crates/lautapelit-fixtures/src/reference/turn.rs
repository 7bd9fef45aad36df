//! The reference's move.

use lautapelit_core::{Move, Square};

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
}

impl Turn {
    /// Whether one of the library's moves has this start, end, captures and crowning.
    pub fn is(&self, m: Move) -> bool {
        (self.from, self.to, self.crowns) == (m.from(), m.to(), m.crowns())
            && self.captures.len() == m.captures().len()
            && self.captures.iter().all(|&square| m.captures().contains(square))
    }
}
