//! In how many orders a capture can take its victims. Some published perft tables count each.

use core::ops::ControlFlow;

use super::captures::SHORTEST_RING;
use super::chain::{CaptureSink, CaptureValue, Capturer, Chain};
use super::position::DraughtsPosition;
use super::{GameRules, WordOf};
use crate::ground::bits::{Bits, Word};
use crate::ground::layout::chequered::{Direction, Layout};
use crate::vocabulary::moves::Move;

impl<R: GameRules> DraughtsPosition<R> {
    pub(super) fn orders_of(&self, m: Move) -> u64 {
        let mut orders = Orders { of: m, best: CaptureValue::default(), count: 0 };
        if m.captured::<WordOf<R>>().count() >= SHORTEST_RING {
            self.search(&mut orders);
        }
        orders.count.max(1)
    }

    /// An unmerged perft asks this of every position, so the cheapest tests come first.
    #[inline(always)]
    pub(super) fn has_ring(&self) -> bool {
        let (raw, rules) = (self.raw, self.rules.variant().as_draughts());
        let can_turn_back =
            (raw.own & raw.kings).any() || rules.men_capture_backward() || rules.crown_in_passing();
        can_turn_back && self.exposed_enemies().count() >= SHORTEST_RING && self.search_for_ring()
    }

    /// The enemies that have no other enemy next to them along one of their diagonals. Captured pieces
    /// block to the end of a move, so no other can be jumped.
    #[inline(always)]
    fn exposed_enemies(&self) -> WordOf<R> {
        let enemy = self.raw.enemy;
        let beside =
            |way: Direction| R::Layout::shift(enemy, way, 1) | R::Layout::shift(enemy, way.opposite(), 1);
        enemy & Bits::splat(R::Layout::INNER) & !(beside(Direction::NorthEast) & beside(Direction::NorthWest))
    }

    #[inline(never)]
    fn search_for_ring(&self) -> bool {
        let scan = self.scan();
        let stop_at_ring =
            |m| if self.orders_of(m) > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        (scan.victims_of_kings() | scan.complications()).any() && self.visit(stop_at_ring).is_break()
    }
}

/// Counts the chains that make one move. A chain is one order, since it keeps all of a king's pauses at once.
struct Orders {
    of: Move,
    /// A priority can rank one order above another, and then only the higher is legal.
    best: CaptureValue,
    count: u64,
}

impl<R: GameRules> CaptureSink<R> for Orders {
    fn wants(&self, from: u32) -> bool {
        from == self.of.start_bit()
    }

    fn add(&mut self, capturer: &Capturer<R>, chain: Chain<WordOf<R>>) {
        let (to, rank) = (self.of.end_bit(), capturer.rank(chain));
        if chain.at.has(to) && capturer.move_to(chain, to) == self.of && rank >= self.best {
            self.count = if rank == self.best { self.count + 1 } else { 1 };
            self.best = rank;
        }
    }
}
