//! Perft with a hash table, or unmerged. It recurses on batches and not on positions: those that the table
//! lacks are gathered and counted together, so the vectors stay full.

use std::sync::atomic::AtomicBool;

use lautapelit_core::{AnyPosition, Backend, Batch, Variant};

use super::cache::{CountCache, Key};
use super::stopping;
use crate::error::RunError;

/// The unknown positions that are counted together.
const MISSES: usize = 32;

/// The positions expanded at a time below the table.
const PARENTS: usize = 512;

/// Why no batch refuses a call.
const ONE_VARIANT: &str = "the batches share the root's variant";

/// A count never wraps.
#[inline]
pub(super) fn add(sum: &mut u128, nodes: u128) -> Result<(), RunError> {
    *sum = sum.checked_add(nodes).ok_or(RunError::Overflow)?;
    Ok(())
}

/// What every thread and ply of a count share.
#[derive(Clone, Copy)]
pub(super) struct Method<'a> {
    pub(super) cache: Option<&'a CountCache>,
    pub(super) bulk: bool,
    pub(super) unmerged: bool,
    pub(super) stop: Option<&'a AtomicBool>,
}

/// One thread's working memory.
pub(super) struct BatchedCount<'a> {
    method: Method<'a>,
    plies: Vec<Ply>,
}

struct Ply {
    positions: Batch,
    /// For each position, its parent's index, its key and, once it is known, its count.
    parents: Vec<u32>,
    keys: Vec<Key>,
    counts: Vec<u128>,
    misses: Batch,
    miss_keys: Vec<Key>,
    miss_counts: Vec<u128>,
    /// Each position that waits for a miss, and that miss.
    waiting: Vec<(usize, usize)>,
}

impl Ply {
    fn new(variant: Variant, backend: Backend) -> Self {
        let [positions, misses] = [(); 2].map(|()| Batch::with_backend(variant, backend));
        let (parents, keys, counts, miss_keys, miss_counts, waiting) = Default::default();
        Self { positions, parents, keys, counts, misses, miss_keys, miss_counts, waiting }
    }
}

impl<'a> BatchedCount<'a> {
    /// For trees of `depth` plies.
    pub(super) fn new(method: Method<'a>, variant: Variant, backend: Backend, depth: u32) -> Self {
        Self { method, plies: (0..=depth).map(|_| Ply::new(variant, backend)).collect() }
    }

    pub(super) fn count(&mut self, position: AnyPosition) -> Result<u128, RunError> {
        let Some((root, below)) = self.plies.split_first_mut() else { return Ok(0) };
        root.positions.clear();
        root.positions.push(position).expect(ONE_VARIANT);
        self.method.count_each(root, below)?;
        Ok(root.counts[0])
    }
}

impl Method<'_> {
    /// Fills in a ply's counts. There is one ply `below` for each of the depth.
    fn count_each(self, ply: &mut Ply, below: &mut [Ply]) -> Result<(), RunError> {
        let depth = below.len() as u32;
        ply.counts.clear();
        ply.counts.resize(ply.positions.len(), u128::from(depth == 0));
        // Smaller trees are counted sooner than they are looked up.
        let least_hashed = if ply.positions.variant().morris().is_some() { 3 } else { 4 };
        let Some(cache) = self.cache.filter(|_| depth >= least_hashed) else {
            return self.add_successors(&mut ply.positions, &mut ply.counts, below);
        };
        ply.keys.clear();
        ply.keys.extend(ply.positions.iter().map(Key::new));
        cache.prefetch(&ply.keys, depth);
        for index in 0..ply.keys.len() {
            let key = ply.keys[index];
            if let Some(miss) = ply.miss_keys.iter().position(|&missed| missed == key) {
                ply.waiting.push((index, miss));
            } else if let Some(count) = cache.get(key, depth) {
                ply.counts[index] = count;
            } else {
                ply.waiting.push((index, ply.miss_keys.len()));
                ply.miss_keys.push(key);
                ply.misses.push(ply.positions.get(index).expect("a key's position")).expect(ONE_VARIANT);
                if ply.miss_keys.len() == MISSES {
                    self.count_misses(cache, ply, below)?;
                }
            }
        }
        self.count_misses(cache, ply, below)
    }

    fn count_misses(self, cache: &CountCache, ply: &mut Ply, below: &mut [Ply]) -> Result<(), RunError> {
        ply.miss_counts.clear();
        ply.miss_counts.resize(ply.misses.len(), 0);
        self.add_successors(&mut ply.misses, &mut ply.miss_counts, below)?;
        ply.misses.clear();
        for (key, &count) in ply.miss_keys.drain(..).zip(&ply.miss_counts) {
            cache.insert(key, below.len() as u32, count);
        }
        for (index, miss) in ply.waiting.drain(..) {
            ply.counts[index] = ply.miss_counts[miss];
        }
        Ok(())
    }

    /// Adds to each position's sum the counts of its successors.
    fn add_successors(
        self,
        positions: &mut Batch,
        sums: &mut [u128],
        below: &mut [Ply],
    ) -> Result<(), RunError> {
        let Some((next, below)) = below.split_first_mut() else { return Ok(()) };
        for start in (0..positions.len()).step_by(PARENTS) {
            stopping::look(self.stop)?;
            let range = start..positions.len().min(start + PARENTS);
            next.positions.clear();
            next.parents.clear();
            if self.unmerged {
                let parents = positions.successors_unmerged(range, &mut next.positions).expect(ONE_VARIANT);
                next.parents.extend(parents.map(|parent| parent as u32));
            } else {
                let parents = positions.successors(range, &mut next.positions).expect(ONE_VARIANT);
                next.parents.extend(parents.map(|parent| parent as u32));
            }
            if self.bulk && below.len() == 1 {
                let counts = if self.unmerged {
                    next.positions.count_unmerged()
                } else {
                    next.positions.count_moves()
                };
                for (&parent, &count) in next.parents.iter().zip(counts) {
                    sums[parent as usize] += u128::from(count);
                }
            } else {
                self.count_each(next, below)?;
                for (&parent, &count) in next.parents.iter().zip(&next.counts) {
                    add(&mut sums[parent as usize], count)?;
                }
            }
        }
        Ok(())
    }
}
