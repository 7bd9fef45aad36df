//! The principal variation: the best line from each ply of a search.

use lautapelit_core::Move;

use super::node::PLIES;

pub struct Pv(Vec<Vec<Move>>);

impl Pv {
    pub fn new() -> Self {
        Self(vec![Vec::new(); PLIES + 1])
    }

    pub fn at(&self, ply: usize) -> &[Move] {
        &self.0[ply]
    }

    #[inline]
    pub fn clear(&mut self, ply: usize) {
        self.0[ply].clear();
    }

    /// Makes it `m`, and then the next ply's line.
    pub fn take(&mut self, ply: usize, m: Move) {
        if let [line, rest, ..] = &mut self.0[ply..] {
            line.clear();
            line.push(m);
            line.extend_from_slice(rest);
        }
    }
}
