//! In how many orders a capture can take its victims. Some published perft tables count each.

use super::capture_value::CaptureValue;
use super::chain::{Capturer, Chain};
use super::position::DraughtsPosition;
use super::search::CaptureSink;
use super::{GameRules, WordOf};
use crate::Move;
use crate::cpu::bits::Word;

impl<R: GameRules> DraughtsPosition<R> {
    pub(crate) fn orders(&self, m: Move) -> u64 {
        let mut orders = Orders { of: m, best: CaptureValue::default(), count: 0 };
        if m.captured::<WordOf<R>>().count() >= self.scan().field.rules.shortest_ring() {
            self.search(&mut orders);
        }
        orders.count.max(1)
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
    const COUNTS_PATHS: bool = true;

    fn wants_more(&self, capturer: &Capturer<R>, chain: Chain<WordOf<R>>) -> bool {
        capturer.move_to(chain, 0).captured::<u64>() & !self.of.captured::<u64>() == 0
    }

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
