//! How often each position has come up, at a cost that does not grow with the game.

use alloc::vec::Vec;

use crate::position::pack::key_of;

/// A chained hash table of packed positions, which are removed in the reverse of their order of
/// adding. So an entry that runs out is always the newest, and the first of its chain.
#[derive(Clone, Debug, Default)]
pub struct Repetitions {
    /// The newest entry of each chain. The length is zero or a power of two.
    chains: Vec<usize>,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    packed: u128,
    count: usize,
    older: usize,
}

/// The end of a chain: an index that no entry has.
const END: usize = usize::MAX;

impl Repetitions {
    /// Counts a position, and returns its count.
    pub fn add(&mut self, packed: u128) -> usize {
        if self.entries.len() == self.chains.len() {
            self.grow();
        }
        if let Some(entry) = self.find(packed) {
            entry.count += 1;
            return entry.count;
        }
        self.entries.push(Entry { packed, count: 1, older: END });
        self.link(self.entries.len() - 1);
        1
    }

    /// Takes back the last `add`, which was of `packed`.
    pub(super) fn remove(&mut self, packed: u128) {
        let Some(entry) = self.find(packed) else { return };
        entry.count -= 1;
        if entry.count == 0 {
            *self.chain(packed) = entry.older;
            self.entries.pop();
        }
    }

    fn chain(&mut self, packed: u128) -> &mut usize {
        let index = key_of(packed) as usize & (self.chains.len() - 1);
        &mut self.chains[index]
    }

    fn find(&mut self, packed: u128) -> Option<&mut Entry> {
        let mut index = *self.chain(packed);
        while self.entries.get(index)?.packed != packed {
            index = self.entries[index].older;
        }
        self.entries.get_mut(index)
    }

    fn link(&mut self, index: usize) {
        self.entries[index].older = core::mem::replace(self.chain(self.entries[index].packed), index);
    }

    fn grow(&mut self) {
        self.chains = alloc::vec![END; (2 * self.chains.len()).max(32)];
        (0..self.entries.len()).for_each(|index| self.link(index));
    }
}
