//! Following captures whose paths multiply. A king that jumps in eight directions, or removes its victims at once,
//! can come to one square with the same victims in thousands of ways, and what it can do next is the same in all.

#[cfg(feature = "std")]
use alloc::{vec, vec::Vec};
use core::marker::PhantomData;

use super::chain::Chain;
use crate::DraughtsRules;

/// Where one king's chains have been. It is a table that grows with the search, and that only a search of a
/// thousand chains gets. Without `std` there is none, and the worst captures take many times as long.
#[derive(Default)]
pub(super) struct Seen<W> {
    #[cfg(feature = "std")]
    chains: usize,
    /// The latest chain to fall on each slot, as its landing squares and what it has left to jump.
    #[cfg(feature = "std")]
    slots: Vec<[W; 2]>,
    word: PhantomData<W>,
}

#[cfg(not(feature = "std"))]
impl<W> Seen<W> {
    pub(super) fn is_new(&mut self, _: DraughtsRules, _: Chain<W>) -> bool {
        true
    }
}

#[cfg(feature = "std")]
impl<W: crate::cpu::bits::Word> Seen<W> {
    const GROWS_WITHIN: core::ops::Range<usize> = 1 << 10..1 << 20;

    /// Notes a chain, and says whether it is not known to have been here before.
    #[inline(always)]
    pub(super) fn is_new(&mut self, rules: DraughtsRules, chain: Chain<W>) -> bool {
        // A priority that ranks the order of the victims tells such chains apart.
        if !rules.paths_multiply() || !chain.king || rules.capture_priority().orders_kings() {
            return true;
        }
        let is_new = self.slots.is_empty() || self.insert([chain.at, chain.jumpable]);
        self.chains += usize::from(is_new);
        if self.chains >= self.slots.len() && Self::GROWS_WITHIN.contains(&self.chains) {
            self.grow();
        }
        is_new
    }

    #[inline(always)]
    fn insert(&mut self, state @ [at, jumpable]: [W; 2]) -> bool {
        let hash = (jumpable.into() ^ at.into().rotate_left(17)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (hash >> (64 - self.slots.len().trailing_zeros())) as usize;
        core::mem::replace(&mut self.slots[slot], state) != state
    }

    #[cold]
    fn grow(&mut self) {
        for state in core::mem::replace(&mut self.slots, vec![[W::default(); 2]; 4 * self.chains]) {
            self.insert(state);
        }
    }
}
