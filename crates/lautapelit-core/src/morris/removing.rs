//! Which men a move may remove together, where each of its mills removes one.

use super::mills::Lines;
use super::scan::Scan;
use crate::Removals;
use crate::board::layout::rings;
use crate::cpu::bits::Word;

impl Scan<u32> {
    /// How many men are removed when a man comes to `to`, and leaves the others on `staying`.
    #[inline(always)]
    pub(super) fn removals(&self, staying: u32, to: u32) -> u32 {
        let Lines { ahead, behind, between, across } = Lines::of(staying, self.rules);
        let mills = ahead.bit_at(to) + behind.bit_at(to) + between.bit_at(to) + across.bit_at(to);
        let most = match self.rules.removals() {
            Removals::One => u32::from(self.enemies != 0),
            Removals::Each => self.enemies.count(),
        };
        mills.min(most)
    }

    /// The men that may be removed next, once `removed` have gone.
    #[inline(always)]
    pub(super) fn victims_without(&self, removed: u32) -> u32 {
        Self { enemies: self.enemies & !removed, ..*self }.victims()
    }

    /// Whether `left` can be removed in some order, once `removed` have gone.
    pub(super) fn can_remove(&self, removed: u32, left: u32) -> bool {
        left == 0 || self.first_removals(removed, left).next().is_some()
    }

    /// Those of `left` that such an order can begin with.
    fn first_removals(&self, removed: u32, left: u32) -> impl Iterator<Item = u32> {
        let leads_on = move |&man: &u32| self.can_remove(removed | u32::bit(man), left ^ u32::bit(man));
        (self.victims_without(removed) & left).indexes().filter(leads_on)
    }

    /// The order in which a move's removed men are written: by their coordinates, as far as the rules allow.
    pub(super) fn removal_order(self, men: u32) -> impl Iterator<Item = u32> {
        let mut left = men;
        core::iter::from_fn(move || {
            // No move removes more, and trying every order of a foreign one's men would take long.
            let is_short = left.count() <= MOST_REMOVED;
            let first = is_short
                .then(|| self.first_removals(men ^ left, left).min_by_key(|&man| rings::square_of(man)));
            let man = first.flatten().or(left.indexes().next())?;
            left ^= u32::bit(man);
            Some(man)
        })
    }

    /// Each set of so many men that may be removed together. Of no men, that is the empty set.
    #[inline(always)]
    pub(super) fn removable_sets(self, men: u32) -> impl Iterator<Item = u32> {
        let pool = if men == 1 { self.victims() } else { self.enemies };
        subsets(pool, men).filter(move |&set| men < 2 || self.can_remove(0, set))
    }
}

/// A corner lies on two sides and a diagonal.
pub const MOST_REMOVED: u32 = 3;

/// The subsets of `pool` that have `size` members, ascending.
#[inline(always)]
pub(super) fn subsets(pool: u32, size: u32) -> impl Iterator<Item = u32> {
    let lowest =
        move |count: u32| pool.indexes().take(count as usize).fold(0, |set, member| set | u32::bit(member));
    let next = move |&set: &u32| {
        // The lowest run of members carries into the next place of the pool, and the rest of it starts over.
        let carried = (set | !pool).checked_add(set & set.wrapping_neg())? & pool;
        (set != 0).then(|| carried | lowest(size - carried.count()))
    };
    core::iter::successors((size <= pool.count()).then(|| lowest(size)), next)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn subsets_are_all_those_of_their_size() {
        for (pool, size) in
            [0, 0b1, 0b1101_0110].into_iter().flat_map(|pool| (0..4).map(move |size| (pool, size)))
        {
            assert!(
                subsets(pool, size).eq((0..256).filter(|set: &u32| set & !pool == 0 && set.count() == size)),
                "{pool:b} {size}"
            );
        }
    }
}
