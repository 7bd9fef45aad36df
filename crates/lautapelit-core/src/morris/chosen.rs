//! The moves of some of the men, and the placements on some of the points.

use core::ops::ControlFlow;

use super::GameRules;
use super::position::MorrisPosition;
use crate::cpu::bits::Word;
use crate::{Board, Move};

impl<R: GameRules> MorrisPosition<R> {
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn visit_from<B>(
        &self,
        chosen: u32,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for first in (self.starts() & chosen).indexes() {
            let (from, ends) = if self.own.has(first) {
                (first, self.ends(first).unwrap_or(0))
            } else {
                (Move::HAND, u32::bit(first))
            };
            for to in ends.indexes() {
                for removed in self.scan().removable_sets(self.removals_after(from, to)) {
                    visit(Move::new(Board::Morris, from, to, removed.into(), false))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
