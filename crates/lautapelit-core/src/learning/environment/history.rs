//! Counting repetitions in thousands of games, whose hash tables would not stay in the cache.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::cpu::bits::Word;
use crate::cpu::prefetch;
use crate::game::repetitions::Repetitions;
use crate::position::pack::key_of;

/// The positions that are looked through one by one.
const MOST_LISTED: usize = 128;

/// The packed positions since the last move that cannot be reversed.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// A Bloom filter of the listed positions. It tells most new ones without a look at the list.
    filter: [u64; 2],
    listed: Vec<u128>,
    /// All the positions, once the list is full.
    table: Option<Box<Repetitions>>,
}

impl History {
    /// Counts a position, and returns its count.
    #[inline(always)]
    pub fn add(&mut self, packed: u128) -> usize {
        if self.listed.len() == MOST_LISTED {
            return self.add_to_table(packed);
        }
        let key = key_of(packed);
        let filter = [self.filter[0] | u64::bit(key as u32), self.filter[1] | u64::bit((key >> 32) as u32)];
        let is_new = filter != core::mem::replace(&mut self.filter, filter);
        self.listed.push(packed);
        if is_new { 1 } else { self.listed.iter().filter(|&&listed| listed == packed).count() }
    }

    #[inline(always)]
    pub fn prefetch(&self) {
        prefetch(self.listed.as_ptr_range().end);
    }

    #[cold]
    fn add_to_table(&mut self, packed: u128) -> usize {
        let table = self.table.get_or_insert_with(|| {
            let mut table = Box::<Repetitions>::default();
            self.listed.iter().for_each(|&listed| _ = table.add(listed));
            table
        });
        table.add(packed)
    }

    /// Forgets every position, and keeps the list's memory.
    #[inline]
    pub fn clear(&mut self) {
        self.listed.clear();
        (self.filter, self.table) = ([0; 2], None);
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.listed.clone_from(&other.listed);
        (self.filter, self.table) = (other.filter, other.table.clone());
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
