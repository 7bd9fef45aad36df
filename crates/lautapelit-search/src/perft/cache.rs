//! The hash table that the threads share. An entry holds the whole position and is read and written under a
//! lock, so neither a collision nor a torn write can change a count.

use std::hint::black_box;
use std::sync::{Mutex, MutexGuard, PoisonError};

use lautapelit_core::{AnyPosition, Position};
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use crate::RunError;
use crate::random::Random;

const MIB: u64 = 1 << 20;

/// A position, up to symmetry, and above it a depth from 2. No key is zero.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key([u64; 2]);

impl Key {
    /// The widest packed position leaves just the seven bits that a depth needs.
    const DEPTH_SHIFT: u32 = 121;

    #[inline]
    pub(super) fn new(position: AnyPosition, depth: u32) -> Self {
        Self(halves(position.canonical().pack() | u128::from(depth - 1) << Self::DEPTH_SHIFT))
    }

    fn depth(self) -> u64 {
        self.0[1] >> (Self::DEPTH_SHIFT - 64)
    }
}

/// A `u128` would align a bucket to 16 bytes, and waste room beside its lock.
fn halves(number: u128) -> [u64; 2] {
    [number as u64, (number >> 64) as u64]
}

type Entries = [(Key, [u64; 2]); 3];

/// Two cache lines, with a byte in each that can be read without the lock.
#[derive(Default)]
#[repr(C, align(128))]
struct Bucket {
    first_line: u8,
    entries: Mutex<Entries>,
    second_line: u8,
}

pub(super) struct Table(Vec<Bucket>);

impl Table {
    /// `mib` is at least 1.
    pub(super) fn new(mib: u64) -> Result<Self, RunError> {
        if let Some(available) = free_mib().filter(|&free| free < mib) {
            return Err(RunError::Memory { wanted: mib, available: Some(available) });
        }
        let len = usize::try_from(mib.saturating_mul(MIB)).unwrap_or(usize::MAX) / size_of::<Bucket>();
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(len).map_err(|_| RunError::Memory { wanted: mib, available: None })?;
        buckets.resize_with(len, Bucket::default);
        Ok(Self(buckets))
    }

    /// Brings the keys' buckets into the cache all at once, so that the waits for memory overlap.
    pub(super) fn prefetch(&self, keys: &[Key]) {
        let buckets = keys.iter().map(|&key| self.bucket(key));
        black_box(buckets.fold(0, |bits, bucket| bits | bucket.first_line | bucket.second_line));
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<u128> {
        let &(_, [low, high]) = self.entries(key).iter().find(|entry| entry.0 == key)?;
        Some(u128::from(low) | u128::from(high) << 64)
    }

    /// Takes the place of the shallowest entry, which is the cheapest to count again.
    #[inline]
    pub(super) fn insert(&self, key: Key, count: u128) {
        let mut entries = self.entries(key);
        if let Some(entry) = entries.iter_mut().min_by_key(|entry| (entry.0 != key, entry.0.depth())) {
            *entry = (key, halves(count));
        }
    }

    #[inline]
    fn entries(&self, key: Key) -> MutexGuard<'_, Entries> {
        self.bucket(key).entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    fn bucket(&self, Key([low, high]): Key) -> &Bucket {
        let index = (u128::from(Random::stream(high, low).next()) * self.0.len() as u128) >> 64;
        &self.0[index as usize]
    }
}

/// Asked first, because an allocation may succeed and the process be killed when it is used.
fn free_mib() -> Option<u64> {
    let system = System::new_with_specifics(
        RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()),
    );
    let machine = Some(system.available_memory()).filter(|&bytes| bytes > 0)?;
    let group =
        system.cgroup_limits().map_or(machine, |limits| limits.total_memory.saturating_sub(limits.rss));
    Some(machine.min(group) / MIB)
}
