//! The hash table that the threads share. An entry holds the whole position and is read and written under a
//! lock, so neither a collision nor a torn write can change a count.

use std::hint::black_box;
use std::sync::{Mutex, MutexGuard, PoisonError};

use lautapelit_core::{AnyPosition, MAX_PERFT_DEPTH, Position};

use crate::error::RunError;
use crate::memory::hash_table_bytes;
use crate::random::Random;

/// A packed position, up to symmetry. It may use all of its 128 bits.
#[inline]
pub fn key(position: AnyPosition) -> u128 {
    position.canonical().pack()
}

/// The bits of a stored count. The depth takes those above them, and is 0 in an empty entry.
const COUNT_BITS: u32 = 120;

const _: () = assert!(MAX_PERFT_DEPTH < 1 << (u128::BITS - COUNT_BITS), "a depth must fit above a count");

/// Aligned to 16 bytes, it would waste room beside its bucket's lock.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(8))]
struct Entry {
    key: u128,
    depth_and_count: u128,
}

impl Entry {
    fn is_for(&self, key: u128, depth: u32) -> bool {
        self.key == key && self.depth() == depth
    }

    fn depth(&self) -> u32 {
        (self.depth_and_count >> COUNT_BITS) as u32
    }
}

type Entries = [Entry; 3];

/// Two cache lines, with a byte in each that can be read without the lock.
#[derive(Default)]
#[repr(C, align(128))]
struct Bucket {
    first_line: u8,
    entries: Mutex<Entries>,
    second_line: u8,
}

const _: () = assert!(size_of::<Bucket>() == 128, "a bucket must fit in two cache lines");

/// The counts of positions at depths from 1.
pub struct CountCache(Vec<Bucket>);

impl CountCache {
    /// `mib` is at least 1.
    pub fn new(mib: u64) -> Result<Self, RunError> {
        let len = hash_table_bytes(mib)? / size_of::<Bucket>();
        Ok(Self((0..len).map(|_| Bucket::default()).collect()))
    }

    /// Brings the keys' buckets into the cache all at once, so that the waits for memory overlap.
    pub fn prefetch(&self, keys: &[u128], depth: u32) {
        let buckets = keys.iter().map(|&key| self.bucket(key, depth));
        black_box(buckets.fold(0, |bits, bucket| bits | bucket.first_line | bucket.second_line));
    }

    #[inline]
    pub fn get(&self, key: u128, depth: u32) -> Option<u128> {
        let entry = *self.entries(key, depth).iter().find(|entry| entry.is_for(key, depth))?;
        Some(entry.depth_and_count % (1 << COUNT_BITS))
    }

    /// Takes the place of the shallowest entry, which is the cheapest to count again. A count that is too
    /// large is not kept: a tree that fits in 128 bits has at most 256 such subtrees at each ply.
    #[inline]
    pub fn insert(&self, key: u128, depth: u32, count: u128) {
        if count >> COUNT_BITS != 0 {
            return;
        }
        let mut entries = self.entries(key, depth);
        let value = |entry: &&mut Entry| (!entry.is_for(key, depth), entry.depth());
        if let Some(entry) = entries.iter_mut().min_by_key(value) {
            *entry = Entry { key, depth_and_count: u128::from(depth) << COUNT_BITS | count };
        }
    }

    #[inline]
    fn entries(&self, key: u128, depth: u32) -> MutexGuard<'_, Entries> {
        self.bucket(key, depth).entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    fn bucket(&self, key: u128, depth: u32) -> &Bucket {
        let hash = Random::stream((key >> 64) as u64 ^ u64::from(depth) << 56, key as u64).next();
        &self.0[((u128::from(hash) * self.0.len() as u128) >> 64) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bit_of_a_key_and_its_depth_tells_entries_apart() {
        let (cache, full) = (CountCache(vec![Bucket::default()]), u128::MAX);
        let largest = (1 << COUNT_BITS) - 1;
        cache.insert(full, MAX_PERFT_DEPTH, largest);
        cache.insert(full, 3, 7);
        cache.insert(full, 4, largest + 1);
        assert_eq!(
            [MAX_PERFT_DEPTH, 3, 4].map(|depth| cache.get(full, depth)),
            [Some(largest), Some(7), None]
        );
        for bit in 0..128 {
            assert_eq!(cache.get(full ^ 1 << bit, 3), None);
        }
    }
}
