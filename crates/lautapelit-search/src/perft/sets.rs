//! Sets of packed positions that share a limit on memory.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::memory::MIB;

/// A slot of a set holds a position and a control byte, and an eighth of the slots stay empty.
const BYTES_PER_POSITION: u64 = (size_of::<u128>() as u64 + 1) * 8 / 7 + 1;

/// The standard hasher guards against chosen keys, and would take most of the time here.
pub(super) type Part = HashSet<u128, foldhash::fast::FixedState>;

/// The positions that the sets may have room for, and those that they have room for now.
pub(super) struct MemoryBudget {
    pub(super) positions: u64,
    taken: AtomicU64,
}

impl MemoryBudget {
    pub(super) fn new(mib: u64) -> Self {
        Self { positions: mib.saturating_mul(MIB) / BYTES_PER_POSITION, taken: AtomicU64::new(0) }
    }

    /// Says whether the position is now in the set.
    #[inline]
    pub(super) fn insert(&self, part: &mut Part, packed: u128) -> bool {
        let before = part.capacity();
        let fits = part.len() < before || part.try_reserve(1).is_ok() && self.take(part.capacity() - before);
        if fits {
            part.insert(packed);
        }
        fits
    }

    fn take(&self, positions: usize) -> bool {
        self.taken.fetch_add(positions as u64, Relaxed) + positions as u64 <= self.positions
    }

    pub(super) fn free(&self, part: Part) {
        self.taken.fetch_sub(part.capacity() as u64, Relaxed);
    }
}
