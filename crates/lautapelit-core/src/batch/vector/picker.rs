//! Finding each lane's chosen move.

use crate::cpu::MOST_LANES;
use crate::cpu::lanes::Lanes;

/// Finds, for each lane, the group of moves that holds the chosen one.
pub struct Picker<V> {
    /// The moves still to pass. It wraps round to a huge number once its group has been passed.
    left: V,
    /// The chosen group's set, and the move's index in that group.
    pub set: V,
    pub index: V,
}

impl<V: Lanes> Picker<V> {
    /// Takes the caller's choices, which may end before the vector does, and each lane's number of moves.
    #[inline(always)]
    pub fn new(choices: &[u32], count: V) -> Self {
        let choices = if choices.len() >= V::LANES {
            V::load_narrow(choices)
        } else {
            let mut padded = [0; MOST_LANES];
            padded[..choices.len()].copy_from_slice(choices);
            V::load_narrow(&padded)
        };
        Self { left: choices.share_of(count), set: V::splat(0), index: V::splat(0) }
    }

    /// Offers the next group, which has `size` moves. Returns the mask of the lanes that take it.
    #[inline(always)]
    pub fn offer(&mut self, set: V, size: V) -> V {
        let taken = self.left.below(size);
        self.set = self.set | (set & taken);
        self.index = self.index | (self.left & taken);
        self.left = self.left.sub(size);
        taken
    }
}
