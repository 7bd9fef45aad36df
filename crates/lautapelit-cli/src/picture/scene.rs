//! What a picture shows.

use std::collections::BTreeMap;

use lautapelit_core::{Game, Position, Setup, Square, Variant};

/// Why a square stands out. Where several apply, the last of these shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The last move passed here.
    Trail,
    /// The piece here is captured or was, or may be removed.
    Taken,
    /// The piece here can move.
    Movable,
    /// The chosen piece, or a man from the hand, can come here.
    Target,
    Hint,
    Chosen,
}

/// Pieces, which may be in the middle of a move, and marks.
#[derive(Clone, Debug)]
pub struct Scene {
    pub pieces: Setup,
    pub cursor: Option<Square>,
    pub marks: BTreeMap<Square, Mark>,
}

impl Scene {
    pub fn new(pieces: impl Into<Setup>) -> Self {
        Self { pieces: pieces.into(), cursor: None, marks: BTreeMap::new() }
    }

    /// A game after so many plies, with the last of them marked.
    pub fn of_game(game: &Game, ply: usize) -> Self {
        let mut scene = Self::new(game.positions()[ply]);
        if let Some(last) = ply.checked_sub(1) {
            let m = game.moves()[last];
            scene.mark(game.positions()[last].path(m).iter().copied(), Mark::Trail);
            scene.mark(m.captures(), Mark::Taken);
        }
        scene
    }

    pub fn variant(&self) -> Variant {
        self.pieces.variant()
    }

    pub fn mark(&mut self, squares: impl IntoIterator<Item = Square>, mark: Mark) {
        for square in squares {
            self.marks.entry(square).and_modify(|old| *old = mark.max(*old)).or_insert(mark);
        }
    }
}
