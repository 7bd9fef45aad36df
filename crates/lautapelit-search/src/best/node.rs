//! A position in a search, with what its score depends on.

use lautapelit_core::{DrawClock, Move, Position, TableValue};

use super::endgames::{self, UNMEASURED_WIN};
use super::score::{DECIDED, Score, WIN};
use crate::limits::MAX_SEARCH_DEPTH;

/// The deepest search, then a capture for each of the 40 pieces that a board can hold.
pub const PLIES: usize = MAX_SEARCH_DEPTH as usize + 42;

/// How far beyond the depth captures are played out if they may be declined. Where both sides can close mill after
/// mill, each further ply would take several times as long.
pub const OPTIONAL_CAPTURE_PLIES: i32 = 6;

pub const INFINITE: i32 = WIN + 1;

const _: () = assert!(WIN - PLIES as i32 > Score::MAX_ESTIMATE, "the slowest win must beat any estimate");

#[derive(Clone, Copy)]
pub struct Node<P> {
    pub position: P,
    pub clock: DrawClock,
    pub ply: usize,
}

impl<P: Position> Node<P> {
    #[inline]
    pub fn after(&self, m: Move) -> Self {
        let position = self.position.play_unchecked(m);
        Self { position, clock: self.clock.after(&self.position, m, &position), ply: self.ply + 1 }
    }

    /// What a win here is worth at the root.
    pub fn win(&self) -> i32 {
        WIN - self.ply as i32
    }

    /// The score of a position that has no move.
    pub fn final_score(&self) -> i32 {
        match self.position.outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) if winner == self.position.turn() => self.win(),
            Some(_) => -self.win(),
            None => 0,
        }
    }

    /// A mill may be declined, and so may a capture that is not compulsory.
    #[inline]
    pub fn must_capture(&self) -> bool {
        self.position.variant().draughts().is_some_and(|rules| rules.must_capture())
    }

    /// The score of a table's value, unless it lacks the length.
    pub fn measured(&self, value: TableValue) -> Option<i32> {
        endgames::score(value, self.position.variant(), self.clock, self.ply)
    }

    /// A win of unknown length shows no way to it, so a search goes on, and adds it to the evaluation at its end.
    pub fn unmeasured(&self, value: TableValue, evaluate: impl FnOnce(&P) -> i32) -> Option<i32> {
        let most = UNMEASURED_WIN - DECIDED - 1;
        let score = || value.verdict() as i32 * UNMEASURED_WIN + evaluate(&self.position).clamp(-most, most);
        self.position.outcome().is_none().then(score)
    }
}
