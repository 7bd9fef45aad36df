//! What a picture shows.

use std::collections::BTreeMap;

use lautapelit_core::{Setup, Square, Variant};
use lautapelit_play::Mark;

/// A session's scene with one mark a square, and the cursor.
#[derive(Clone, Debug)]
pub struct Scene {
    pub pieces: Setup,
    pub cursor: Option<Square>,
    pub marks: BTreeMap<Square, Mark>,
}

impl Scene {
    pub fn new(scene: &lautapelit_play::Scene, cursor: Option<Square>) -> Self {
        let mut marks = scene.marks.clone();
        // Of a square's marks, the map keeps the last.
        marks.sort();
        let alike = |(square, mark)| (square, if mark == Mark::Removable { Mark::Taken } else { mark });
        Self { pieces: scene.pieces, cursor, marks: marks.into_iter().map(alike).collect() }
    }

    pub fn variant(&self) -> Variant {
        self.pieces.variant()
    }
}
