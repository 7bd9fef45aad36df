//! A position in a search, with what its score depends on.

use lautapelit_core::{DrawClock, Move, Position, TableValue};

use crate::score::{Score, WIN};

/// The deepest search, in plies.
pub const MAX_DEPTH: u32 = 128;

/// The deepest search, then a capture for each of the 40 pieces that a board can hold.
pub const PLIES: usize = MAX_DEPTH as usize + 42;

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

    /// What a win here scores at the root.
    pub fn win(&self) -> i32 {
        WIN - self.ply as i32
    }

    /// The score of a position that has no move.
    #[cold]
    pub fn final_score(&self) -> i32 {
        TableValue::if_over(&self.position.into()).map_or(0, |value| value.verdict() as i32 * self.win())
    }

    /// A mill may be declined, and so may a capture that is not compulsory.
    #[inline]
    pub fn must_capture(&self) -> bool {
        self.position.variant().draughts().is_some_and(|rules| rules.must_capture())
    }

    /// The score of a table's value, unless it lacks the length. A win that a limit on moves could spoil is not forced,
    /// and gets only a high estimate.
    pub fn table_score(&self, value: TableValue) -> Option<i32> {
        const LONGEST: u16 = 5_000;
        if value == TableValue::Draw {
            return Some(0);
        }
        let plies = value.plies()?.min(LONGEST);
        let may_be_drawn = self.clock.may_run_out(self.position.variant(), plies.into());
        let at_end = if may_be_drawn { Score::MAX_ESTIMATE } else { WIN };
        Some(value.verdict() as i32 * (at_end - self.ply as i32 - i32::from(plies)))
    }
}
