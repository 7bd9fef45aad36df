//! Perft on threads, with a hash table and in shards.

mod cache;
pub mod comparison;
#[cfg(feature = "conformance")]
mod conformance;
mod counter;
mod forecast;
mod frontier;
mod listing;
pub mod shard;
pub mod unique;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};

use lautapelit_core::{AnyPosition, Backend, DepthError, Move, Position};

use self::cache::CountCache;
use self::counter::{Counter, Scratch, add};
use self::frontier::Subtree;
use self::shard::Shard;
use crate::error::RunError;
use crate::threads::{self, Progress, default_threads};

/// [`perft`](lautapelit_core::perft) on many threads, and at will with a hash table or a shard at a time.
///
/// ```
/// use lautapelit_core::Tammi;
/// use lautapelit_search::ParallelPerft;
///
/// let counts = ParallelPerft::new().hash_mib(16).count(&Tammi::new(), 9)?;
/// assert_eq!(counts.nodes(), 4_570_586);
/// # Ok::<(), lautapelit_search::RunError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct ParallelPerft {
    threads: usize,
    hash_mib: u64,
    shard: Shard,
    backend: Backend,
    bulk: bool,
    unmerged: bool,
    stop: Option<Arc<AtomicBool>>,
}

impl ParallelPerft {
    /// Every core, the fastest back end, no hash table, and the last ply only counted.
    pub fn new() -> Self {
        Self {
            threads: default_threads(),
            hash_mib: 0,
            shard: Shard::WHOLE,
            backend: Backend::best(),
            bulk: true,
            unmerged: false,
            stop: None,
        }
    }

    /// From 1 to [`MAX_THREADS`](crate::MAX_THREADS).
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The size of the hash table, or 0 for none. Counts are exact at any size.
    pub fn hash_mib(self, hash_mib: u64) -> Self {
        Self { hash_mib, ..self }
    }

    /// Counts only one part of the tree.
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Chooses the back end.
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// With `false`, every leaf position is built, where the optimiser cannot remove it.
    pub fn bulk(self, bulk: bool) -> Self {
        Self { bulk, ..self }
    }

    /// With `true`, a capture counts once for each [order of its victims](Position::count_orders), as in
    /// many published tables. [`divide`](PerftCounts::divide) still lists it once, with the sum.
    ///
    /// ```
    /// # use lautapelit_core::English;
    /// # use lautapelit_search::ParallelPerft;
    /// let ring: English = "W:WK2:B6,7,14,15".parse()?;
    /// assert_eq!(ParallelPerft::new().count(&ring, 1)?.nodes(), 1);
    /// assert_eq!(ParallelPerft::new().unmerged(true).count(&ring, 1)?.nodes(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn unmerged(self, unmerged: bool) -> Self {
        Self { unmerged, ..self }
    }

    /// Ends the count with [`RunError::Stopped`] soon after another thread sets `stop`.
    pub fn stop_on(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Counts the move sequences of exactly `depth` plies.
    ///
    /// # Errors
    /// If a setting is past its limit, the machine lacks the memory or threads, or the count passes 128 bits
    /// or is stopped.
    pub fn count(&self, position: &impl Position, depth: u32) -> Result<PerftCounts, RunError> {
        self.count_with_progress(position, depth, |_, _| ())
    }

    /// As [`count`](Self::count), calling `progress` from any thread with the parts done and the parts in all.
    ///
    /// # Errors
    /// As for `count`.
    pub fn count_with_progress(
        &self,
        position: &impl Position,
        depth: u32,
        progress: impl Fn(u64, u64) + Sync,
    ) -> Result<PerftCounts, RunError> {
        self.share((*position).into(), DepthError::check(depth)?, &progress)
    }

    fn share(&self, root: AnyPosition, depth: u32, progress: Progress<'_>) -> Result<PerftCounts, RunError> {
        let threads = threads::check(self.threads)?;
        let cache = (self.hash_mib > 0).then(|| CountCache::new(self.hash_mib)).transpose()?;
        if depth == 0 {
            return Ok(PerftCounts { nodes: self.shard.share_of(1).into(), divide: Vec::new() });
        }
        // Enough to keep the threads even, and more in a long run, to show its progress.
        let for_threads = (64 * threads as u64).max(if depth > 12 { 4096 } else { 256 });
        let wanted = self.shard.subtrees_wanted().unwrap_or(for_threads);
        let (plies, size) = frontier::nearest(root, depth, wanted)?;
        let Self { shard, backend, bulk, unmerged, .. } = *self;
        let subtrees = frontier::subtrees(root, plies, unmerged).zip(0..);
        let subtrees = subtrees.filter_map(|(subtree, index)| shard.owns(index).then_some(subtree));

        let (variant, stop) = (root.variant(), self.stop.as_deref());
        let counter = Counter { variant, depth: depth - plies, backend, cache, bulk, unmerged, stop };
        let divide = Mutex::new(root.legal_moves().map(|m| (m, 0)).collect::<Vec<_>>());
        let count = |scratch: &mut Scratch, Subtree { position, root_move, ways }| {
            let nodes = counter.count(position, scratch)?.checked_mul(ways).ok_or(RunError::Overflow)?;
            add(&mut divide.lock().unwrap_or_else(PoisonError::into_inner)[root_move].1, nodes)
        };
        threads::for_each(threads, (subtrees, shard.share_of(size)), || counter.scratch(), count, progress)?;
        let (divide, mut nodes) = (divide.into_inner().unwrap_or_else(PoisonError::into_inner), 0);
        divide.iter().try_for_each(|&(_, below)| add(&mut nodes, below))?;
        Ok(PerftCounts { nodes, divide })
    }
}

impl Default for ParallelPerft {
    fn default() -> Self {
        Self::new()
    }
}

/// What a [`ParallelPerft`] counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PerftCounts {
    nodes: u128,
    divide: Vec<(Move, u128)>,
}

impl PerftCounts {
    /// The move sequences.
    pub const fn nodes(&self) -> u128 {
        self.nodes
    }

    /// Each legal move, with the sequences that start with it. At depth 0 there are none.
    pub fn divide(&self) -> &[(Move, u128)] {
        &self.divide
    }
}
