//! The guesses that make the search selective.
//!
//! A new pruning, reduction or extension is a method here, which does nothing when pruning is off. Call it in `tree.rs`:
//! from `search_with_table` to cut a whole node, or from `search_moves` for one move. The root has a loop of its own, in
//! `root.rs`. A *scout* search has a null window. An evaluation may be asked only where the game goes on and no capture
//! is compulsory. `docs/engine.md` tells how to measure the idea, under "Strength".

use lautapelit_core::Move;

use super::node::MAX_DEPTH;
use crate::score::DECIDED;

/// With pruning off, the search gives the scores of plain minimax.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pruning {
    #[default]
    On,
    Off,
}

/// A shallow search that stands for a deep one, if it passes `beta` by a margin.
pub struct ProbCut {
    pub depth: i32,
    pub margin: i32,
}

impl Pruning {
    /// Whether a position that comes up twice in a line is a draw. A side that can do better than to repeat would have
    /// done so the first time.
    #[inline]
    pub fn draws_first_repetition(self) -> bool {
        self == Self::On
    }

    /// The ProbCut to try before a node's moves, if any.
    #[inline]
    pub fn probcut(self, depth: i32, beta: i32, is_scout: bool) -> Option<ProbCut> {
        const MARGIN_PER_PLY: i32 = 10;
        (self == Self::On && is_scout && depth >= 3 && beta.abs() < DECIDED)
            .then(|| ProbCut { depth: depth * 2 / 5, margin: MARGIN_PER_PLY * depth })
    }

    /// The plies to add at a node with so many moves: a forced move costs no depth.
    #[inline]
    pub fn extension(self, moves: usize, depth: i32, ply: usize) -> i32 {
        (moves == 1 && depth > 0 && self == Self::On && ply as i32 + depth < MAX_DEPTH as i32).into()
    }

    /// Late move reductions: the plies to leave out for a move that comes after `tried` others.
    #[inline]
    pub fn reduction(self, depth: i32, tried: usize, is_scout: bool) -> i32 {
        if depth < 2 || tried < if is_scout { 1 } else { 3 } || self == Self::Off {
            return 0;
        }
        let late = (depth.ilog2() * tried.ilog2()) as i32 / 4;
        (1 + if is_scout { late.max((tried >= 4).into()) } else { late / 2 }).min(depth - 1)
    }
}

/// Quiet moves may be reduced. Morris has many mills to close and men to take, and only the first few are likely.
#[inline]
pub fn is_reducible(m: Move, tried: usize, must_capture: bool) -> bool {
    !m.is_capture() && !m.crowns() || !must_capture && tried > 2
}
