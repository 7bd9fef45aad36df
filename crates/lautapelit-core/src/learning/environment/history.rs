//! Counting repetitions in thousands of games, whose maps would not stay in the cache.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::cpu::bits::Word;
use crate::cpu::prefetch;
use crate::position::pack::key_of;

/// The positions that are looked through one by one.
const MOST_LISTED: usize = 128;

/// The packed positions since the last move that cannot be reversed.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// A Bloom filter of the listed positions. It tells most new ones without a look at the list.
    filter: [u64; 2],
    listed: Vec<u128>,
    /// The counts of those that came after the list was full.
    later: BTreeMap<u128, usize>,
}

impl History {
    /// Counts a position, and returns its count.
    #[inline(always)]
    pub fn add(&mut self, packed: u128) -> usize {
        if self.listed.len() == MOST_LISTED {
            return self.add_later(packed) + self.count_listed(packed);
        }
        let key = key_of(packed);
        let filter = [self.filter[0] | u64::bit(key as u32), self.filter[1] | u64::bit((key >> 32) as u32)];
        let is_new = filter != core::mem::replace(&mut self.filter, filter);
        self.listed.push(packed);
        if is_new { 1 } else { self.count_listed(packed) }
    }

    #[inline(always)]
    fn count_listed(&self, packed: u128) -> usize {
        self.listed.iter().filter(|&&listed| listed == packed).count()
    }

    #[inline(always)]
    pub fn prefetch(&self) {
        prefetch(self.listed.as_ptr_range().end);
    }

    #[cold]
    #[inline]
    fn add_later(&mut self, packed: u128) -> usize {
        *self.later.entry(packed).and_modify(|count| *count += 1).or_insert(1)
    }

    /// Forgets every position, and keeps the list's memory.
    #[inline]
    pub fn clear(&mut self) {
        if self.listed.len() == MOST_LISTED {
            self.later.clear();
        }
        self.listed.clear();
        self.filter = [0; 2];
    }

    /// Each position as often as it has been counted.
    #[inline]
    pub fn all(&self) -> impl Iterator<Item = u128> {
        let later = self.later.iter().flat_map(|(&packed, &count)| core::iter::repeat_n(packed, count));
        self.listed.iter().copied().chain(later)
    }

    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        self.listed.clone_from(&other.listed);
        (self.filter, self.later) = (other.filter, other.later.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_go_on_past_the_list_and_start_over_when_cleared() {
        let mut history = History::default();
        for distinct in [100, 7, 300] {
            history.clear();
            for added in 0..1000 {
                assert_eq!(history.add(added % distinct) as u128, added / distinct + 1);
            }
        }
    }
}
