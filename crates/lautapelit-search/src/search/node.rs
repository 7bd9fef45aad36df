//! A position in a search, with what its score depends on.

use lautapelit_core::{AnyPosition, DrawClock, Game, Move, Position, TableValue};

use crate::score::{Score, TABLE_LEAD, WIN};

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

impl Node<AnyPosition> {
    pub fn root<P: Position>(game: &Game<P>) -> Self {
        let position: AnyPosition = game.position().into();
        // In a game that plays on, every move would seem to draw, and so be as good as any other.
        let is_past_draw = game.clock().plies_left(position.variant()) == Some(0);
        Self { position, clock: if is_past_draw { DrawClock::new(&position) } else { game.clock() }, ply: 0 }
    }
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
    /// and gets only an estimate.
    pub fn table_score(&self, value: TableValue) -> Option<i32> {
        if value == TableValue::Draw {
            return Some(0);
        }
        let plies = value.plies()?;
        Some(self.end_score(value, !self.clock.may_run_out(self.position.variant(), plies.into())))
    }

    /// The score of a table's value, which is only an estimate unless it is sure.
    pub fn end_score(&self, value: TableValue, is_sure: bool) -> i32 {
        let plies = self.ply as i32 + value.plies().map_or(0, i32::from);
        let (at_end, longest) =
            if is_sure && value.plies().is_some() { (WIN, 5_000) } else { (TABLE_LEAD, 500) };
        value.verdict() as i32 * (at_end - plies.min(longest))
    }
}
