//! The transposition table that threads share, and that lasts from move to move.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::best::score::Score;
use crate::best::transpositions::Bound;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The best move's place in the order of generation.
    pub best: Option<u16>,
    pub depth: u8,
    pub bound: Bound,
    /// Counted from the entry's own position.
    pub score: Score,
}

// An entry is one word, so no thread sees half of one. From the lowest bits, it holds the score, the depth, the bound,
// the age, the move and the top of the key.
const DEPTH: u32 = 16;
const BOUND: u32 = 24;
const AGE: u32 = 26;
const MOVE: u32 = 30;
const CHECK: u32 = 39;

const AGES: u64 = 1 << (MOVE - AGE);
const NO_MOVE: u16 = (1 << (CHECK - MOVE)) - 1;

/// The entries that a position can have.
const BUCKET: usize = 4;

impl Entry {
    fn pack(self) -> u64 {
        u64::from(self.score.0 as u16)
            | u64::from(self.depth) << DEPTH
            | (self.bound as u64) << BOUND
            | u64::from(self.best.unwrap_or(NO_MOVE).min(NO_MOVE)) << MOVE
    }

    #[inline]
    fn unpack(word: u64) -> Self {
        Self {
            best: Some((word >> MOVE) as u16 & NO_MOVE).filter(|&best| best != NO_MOVE),
            depth: (word >> DEPTH) as u8,
            bound: Bound::of_bits(word >> BOUND),
            score: Score((word as i16).into()),
        }
    }
}

pub struct Table {
    words: Vec<AtomicU64>,
    /// Counts the searches, so that old entries give way.
    age: u64,
}

impl Table {
    /// A table of at most so many bytes, and at least one bucket.
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / (BUCKET * size_of::<u64>())).clamp(1, u32::MAX as usize);
        // Made from plain zeroes, which cost nothing until they are touched.
        Self { words: vec![0; BUCKET * buckets].into_iter().map(AtomicU64::new).collect(), age: 0 }
    }

    pub fn clear(&mut self) {
        *self = Self::new(size_of_val(&*self.words));
    }

    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64; BUCKET] {
        let buckets = self.words.as_chunks().0;
        &buckets[((u64::from(key as u32) * buckets.len() as u64) >> 32) as usize]
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let mut words = self.bucket(key).iter().map(|word| word.load(Relaxed));
        words.find(|word| (word ^ key) >> CHECK == 0).map(Entry::unpack)
    }

    /// Takes the place of the position's own entry, or else of the one that is worth least. Its own stays if it is
    /// deeper, or the first depths of each search would wipe out what the last search found.
    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if (word ^ key) >> CHECK == 0 => i64::MIN,
            0 => i64::MIN + 1,
            word => i64::from((word >> DEPTH) as u8) - 4 * (self.age.wrapping_sub(word >> AGE) % AGES) as i64,
        };
        if let Some(slot) = self.bucket(key).iter().min_by_key(worth) {
            let old = slot.load(Relaxed);
            let is_deeper = (old ^ key) >> CHECK == 0 && (old >> DEPTH) as u8 > entry.depth;
            let entry = if is_deeper { Entry::unpack(old) } else { entry };
            slot.store(entry.pack() | self.age << AGE | key >> CHECK << CHECK, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shallow_and_old_entries_give_way() {
        let entry = |depth| Entry { best: Some(510), depth, bound: Bound::Upper, score: Score(-29_990) };
        let mut table = Table::new(0);
        let kept =
            |table: &Table| (1..=7).filter(|key| table.get(key << CHECK).is_some()).collect::<Vec<_>>();
        for (key, depth) in (1..).zip([3, 128, 2, 5, 4]) {
            table.put(key << CHECK, entry(depth));
        }
        assert_eq!((kept(&table), table.get(2 << CHECK)), (vec![1, 2, 4, 5], Some(entry(128))));
        table.grow_older();
        table.put(2 << CHECK, entry(1));
        assert_eq!(table.get(2 << CHECK), Some(entry(128)));
        table.put(6 << CHECK, entry(1));
        table.put(7 << CHECK, entry(1));
        assert_eq!(kept(&table), [2, 4, 6, 7]);
    }
}
