//! Counting subtrees on one thread.
//!
//! The core's perft is the fastest, but has no table and merges captures. So those counts recurse here, on batches and
//! not on positions: the ones that the table lacks are gathered and counted together, and the vectors stay full.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use lautapelit_core::{AnyPosition, Backend, Batch, Perft, Position, Variant};

use super::cache::{self, CountCache};
use crate::error::RunError;

/// The unknown positions that are counted together.
const MISSES: usize = 32;

/// The positions expanded at a time below the table.
const PARENTS: usize = 512;

/// Why no batch refuses a call.
const ONE_VARIANT: &str = "the batches share the root's variant";

/// A count never wraps.
#[inline]
pub fn add(sum: &mut u128, nodes: u128) -> Result<(), RunError> {
    *sum = sum.checked_add(nodes).ok_or(RunError::Overflow)?;
    Ok(())
}

/// What the threads of a count share.
pub struct Counter<'a> {
    pub variant: Variant,
    /// Of every subtree.
    pub depth: u32,
    pub backend: Backend,
    pub cache: Option<CountCache>,
    pub bulk: bool,
    pub unmerged: bool,
    pub stop: Option<&'a AtomicBool>,
}

/// One thread's working memory.
pub enum Scratch {
    Core(Perft),
    /// For each ply, its positions and those of them that the table lacks.
    Batches(Vec<[Batch; 2]>),
}

impl Counter<'_> {
    pub fn scratch(&self) -> Scratch {
        if self.cache.is_none() && !self.unmerged {
            return Scratch::Core(Perft::new().backend(self.backend).bulk(self.bulk));
        }
        let batch = Batch::with_backend(self.variant, self.backend);
        Scratch::Batches(vec![[batch.clone(), batch]; self.depth as usize + 1])
    }

    pub fn count(&self, position: AnyPosition, scratch: &mut Scratch) -> Result<u128, RunError> {
        match scratch {
            Scratch::Core(perft) => self.count_in_pieces(perft, position, self.depth, 0),
            Scratch::Batches(plies) => {
                plies[0][0].clear();
                plies[0][0].push(position).expect(ONE_VARIANT);
                Ok(self.count_each(plies)?[0])
            }
        }
    }

    fn check_stop(&self) -> Result<(), RunError> {
        if self.stop.is_some_and(|stop| stop.load(Relaxed)) { Err(RunError::Stopped) } else { Ok(()) }
    }

    /// The core's perft cannot be stopped, so it is given the tree in pieces. `width` is the most moves seen above.
    fn count_in_pieces(
        &self,
        perft: &mut Perft,
        at: AnyPosition,
        depth: u32,
        width: usize,
    ) -> Result<u128, RunError> {
        /// About so many leaves are counted between two looks at the flag.
        const PIECE: u128 = 200_000_000;
        /// Few moves in one position, as when a capture is due, say little about the positions below it.
        const LEAST_WIDTH: usize = 12;
        self.check_stop()?;
        let width = at.count_moves().max(width).max(LEAST_WIDTH);
        if self.stop.is_none() || (width as u128).saturating_pow(depth) <= PIECE {
            return Ok(perft.count(&at, depth)?);
        }
        at.legal_moves().map(|m| self.count_in_pieces(perft, at.play_unchecked(m), depth - 1, width)).sum()
    }

    /// The count of each position of the first ply, down to the last ply.
    fn count_each(&self, plies: &mut [[Batch; 2]]) -> Result<Vec<u128>, RunError> {
        let ([positions, misses], below) = plies.split_first_mut().expect("the leaves have a ply");
        let depth = below.len() as u32;
        // Smaller trees are counted sooner than they are looked up.
        let least_hashed = if self.variant.morris().is_some() { 3 } else { 4 };
        let Some(cache) = self.cache.as_ref().filter(|_| depth >= least_hashed) else {
            return self.count_successors(positions, below);
        };
        let keys: Vec<_> = positions.iter().map(cache::key).collect();
        cache.prefetch(&keys, depth);
        // `waiting` has the index of each position that is a miss, and that of the miss.
        let (mut counts, mut missed, mut waiting) = (vec![0; keys.len()], Vec::new(), Vec::new());
        for (index, &key) in keys.iter().enumerate() {
            if let Some(miss) = missed.iter().position(|&other| other == key) {
                waiting.push((index, miss));
            } else if let Some(count) = cache.get(key, depth) {
                counts[index] = count;
            } else {
                waiting.push((index, missed.len()));
                missed.push(key);
                misses.push(positions.get(index).expect("a key's position")).expect(ONE_VARIANT);
            }
            if missed.len() == MISSES || index + 1 == keys.len() {
                let found = self.count_successors(misses, below)?;
                misses.clear();
                missed.drain(..).zip(&found).for_each(|(key, &count)| cache.insert(key, depth, count));
                waiting.drain(..).for_each(|(index, miss)| counts[index] = found[miss]);
            }
        }
        Ok(counts)
    }

    /// The count of each position, as the sum of its successors'.
    fn count_successors(
        &self,
        positions: &mut Batch,
        below: &mut [[Batch; 2]],
    ) -> Result<Vec<u128>, RunError> {
        if below.is_empty() {
            return Ok(vec![1; positions.len()]);
        }
        let (mut sums, mut parents) = (vec![0; positions.len()], Vec::new());
        let only_counts = self.bulk && below.len() == 2;
        for start in (0..positions.len()).step_by(PARENTS) {
            self.check_stop()?;
            let (range, [next, _]) = (start..positions.len().min(start + PARENTS), &mut below[0]);
            next.clear();
            parents.clear();
            match self.unmerged {
                true => parents.extend(positions.successors_unmerged(range, next).expect(ONE_VARIANT)),
                false => parents.extend(positions.successors(range, next).expect(ONE_VARIANT)),
            }
            if only_counts {
                let counts = if self.unmerged { next.count_unmerged() } else { next.count_moves() };
                parents.iter().zip(counts).for_each(|(&parent, &count)| sums[parent] += u128::from(count));
            } else {
                for (&parent, count) in parents.iter().zip(self.count_each(below)?) {
                    add(&mut sums[parent], count)?;
                }
            }
        }
        Ok(sums)
    }
}
