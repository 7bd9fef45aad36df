//! Following captures whose paths multiply. A king that jumps in eight directions, or removes its victims at once,
//! can come to one square with the same victims in thousands of ways, and what it can do next is the same in all.

use core::ops::ControlFlow;

use super::chain::{CaptureSink, Capturer, Chain};
use super::{GameRules, WordOf};
use crate::board::layout::chequered::Layout;
use crate::cpu::bits::{Bits, Word};

/// They take 64 KiB of the stack, which a machine without `std` may not have. There the worst captures take four
/// times as long.
const SLOTS: usize = if cfg!(feature = "std") { 4096 } else { 1 };

/// A chain gets a table once it has made so many jumps, if it may yet make so many more. Few ever do.
const JUMPS_MADE: u32 = 3;
const JUMPS_LEFT: u32 = 9;

/// The latest chain to fall on each slot, as its landing squares and what it has left to jump.
pub(super) struct Seen<'a, W>(&'a mut [[W; 2]]);

impl<W: Word> Seen<'_, W> {
    /// One that calls every chain new.
    pub(super) fn none() -> Self {
        Self(&mut [])
    }

    /// Notes a chain, and says whether it is not known to have been here before.
    #[inline(always)]
    pub(super) fn is_new(&mut self, chain: Chain<W>) -> bool {
        let (state, at): (_, u64) = ([chain.at, chain.jumpable], chain.at.into());
        let hash = (chain.jumpable.into() ^ at.rotate_left(17)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0
            .get_mut((hash >> 40) as usize % SLOTS)
            .is_none_or(|slot| core::mem::replace(slot, state) != state)
    }

    /// Runs `follow` with a table of its own if the chain is just long enough to want one, and otherwise with this.
    #[inline(always)]
    pub(super) fn below<R: GameRules<Layout: Layout<Word = W>>, T>(
        &mut self,
        capturer: &Capturer<R>,
        chain: Chain<W>,
        may_merge: bool,
        follow: impl FnOnce(&mut Seen<'_, W>) -> T,
    ) -> T {
        #[inline(never)]
        fn with_table<W: Word, T>(follow: impl FnOnce(&mut Seen<'_, W>) -> T) -> T {
            follow(&mut Seen(&mut [[W::default(); 2]; SLOTS]))
        }
        // A priority that ranks the order of the victims tells such chains apart.
        let merges = may_merge && chain.king && !capturer.rules().capture_priority().orders_kings();
        if merges && chain.value.pieces() == JUMPS_MADE && chain.jumpable.count() >= JUMPS_LEFT {
            with_table(follow)
        } else {
            follow(self)
        }
    }
}

impl<R: GameRules> Capturer<R> {
    #[inline(always)]
    pub(super) fn explore_merging(&self, chain: Chain<WordOf<R>>, sink: &mut impl CaptureSink<R>) {
        self.explore_unseen(chain, &mut Seen::none(), sink);
    }

    #[inline(never)]
    fn explore_unseen<S: CaptureSink<R>>(
        &self,
        chain: Chain<WordOf<R>>,
        seen: &mut Seen<'_, WordOf<R>>,
        sink: &mut S,
    ) {
        let mut is_whole = self.captured(chain).any();
        let _ = self.visit_jumps(
            chain,
            #[inline(always)]
            |jump| {
                let next = jump.chain;
                is_whole = false;
                if sink.wants_more(self, next) && seen.is_new(next) {
                    seen.below(self, next, !S::COUNTS_PATHS, |seen| self.explore_unseen(next, seen, sink));
                }
                ControlFlow::<()>::Continue(())
            },
        );
        if is_whole {
            sink.add(self, chain);
        }
    }
}
