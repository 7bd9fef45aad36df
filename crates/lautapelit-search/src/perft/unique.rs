//! Counting the distinct positions at a depth, a whole ply at a time.

use std::sync::{Mutex, PoisonError};

use lautapelit_core::{AnyPosition, Backend, Batch, DepthError, Position, Variant};

use super::forecast::{forecast, placements};
use super::sets::{MemoryBudget, Part};
use crate::error::RunError;
use crate::memory::free_mib;
use crate::threads::{self, default_threads};

/// A ply is kept in this many sets, so that threads seldom meet and no set is large when it has to move.
const PARTS: usize = 256;

/// The positions expanded at a time.
const PARENTS: usize = 256;

/// The batches whose successors are stored together. With many for each set, the waits for memory overlap.
const BATCHES: usize = 16;

/// Counts the distinct positions that lie exactly some plies below a position. Symmetric positions are
/// distinct.
///
/// Two plies are in memory at once, at 20 to 40 bytes a position. A count that outgrows the memory ends
/// with an error, and so does one whose growth so far shows that it will.
///
/// ```
/// use lautapelit_core::English;
/// use lautapelit_search::UniquePerft;
///
/// assert_eq!(UniquePerft::new().count(&English::new(), 6)?, 9_105);
/// # Ok::<(), lautapelit_search::RunError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct UniquePerft {
    threads: usize,
    backend: Backend,
    memory_mib: u64,
}

impl UniquePerft {
    /// Every core, the fastest back end, and up to nine tenths of the free memory.
    pub fn new() -> Self {
        Self { threads: default_threads(), backend: Backend::best(), memory_mib: u64::MAX }
    }

    /// From 1 to [`MAX_THREADS`](crate::MAX_THREADS).
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Chooses the back end.
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Lowers the memory that the positions may take.
    pub fn memory_mib(self, memory_mib: u64) -> Self {
        Self { memory_mib, ..self }
    }

    /// Counts the distinct positions after exactly `depth` plies.
    ///
    /// # Errors
    /// If a setting is past its limit, the threads cannot be started, or the positions would not fit.
    pub fn count(&self, position: &impl Position, depth: u32) -> Result<u64, RunError> {
        self.count_with_progress(position, depth, |_, _| ())
    }

    /// As [`count`](Self::count), calling `progress` from any thread with the parts done and the parts in all.
    /// Each ply has as many parts, so the later ones take longer.
    ///
    /// # Errors
    /// As for `count`.
    pub fn count_with_progress(
        &self,
        position: &impl Position,
        depth: u32,
        progress: impl Fn(u64, u64) + Sync,
    ) -> Result<u64, RunError> {
        self.count_plies((*position).into(), DepthError::check(depth)?, &progress)
    }

    fn count_plies(
        &self,
        position: AnyPosition,
        depth: u32,
        progress: &(dyn Fn(u64, u64) + Sync),
    ) -> Result<u64, RunError> {
        threads::check(self.threads)?;
        let available = self.memory_mib.min(free_mib().map_or(u64::MAX, |free| free - free / 10));
        let budget = MemoryBudget::new(available);
        let (mut ply, mut sizes) = (vec![Part::default(); PARTS], vec![1]);
        if !budget.insert(&mut ply[0], position.pack()) {
            return Err(RunError::TooManyPositions { depth: 0, available });
        }
        let placements = placements(&position);
        for done in 0..depth {
            let refusal = |plies_on| RunError::TooManyPositions { depth: done + plies_on, available };
            if let Some((plies_on, _)) = (1..=depth - done)
                .zip(forecast(&sizes, placements))
                .find(|&(_, size)| size > budget.positions)
            {
                return Err(refusal(plies_on));
            }
            let progress =
                |part, _| progress(u64::from(done) * PARTS as u64 + part, u64::from(depth) * PARTS as u64);
            ply = self.next_ply(position.variant(), ply, &budget, || refusal(1), &progress)?;
            sizes.push(ply.iter().map(|part| part.len() as u64).sum());
        }
        Ok(sizes[depth as usize])
    }

    /// Frees each part of `ply` as soon as its successors are in.
    fn next_ply(
        &self,
        variant: Variant,
        ply: Vec<Part>,
        budget: &MemoryBudget,
        refusal: impl Fn() -> RunError + Sync,
        progress: &(dyn Fn(u64, u64) + Sync),
    ) -> Result<Vec<Part>, RunError> {
        let next: Vec<Mutex<Part>> = (0..PARTS).map(|_| Mutex::default()).collect();
        let expand = |worker: &mut Worker, part: Part| {
            let mut unexpanded = part.iter().copied();
            while unexpanded.len() > 0 {
                (0..BATCHES).for_each(|_| worker.expand(unexpanded.by_ref().take(PARENTS)));
                for (found, part) in worker.found.iter_mut().zip(&next).filter(|(found, _)| !found.is_empty())
                {
                    let mut part = part.lock().unwrap_or_else(PoisonError::into_inner);
                    if !found.drain(..).all(|packed| budget.insert(&mut part, packed)) {
                        return Err(refusal());
                    }
                }
            }
            budget.free(part);
            Ok(())
        };
        let new_worker = || Worker::new(variant, self.backend);
        threads::for_each(self.threads, (ply.into_iter(), PARTS as u64), new_worker, expand, progress)?;
        Ok(next.into_iter().map(|part| part.into_inner().unwrap_or_else(PoisonError::into_inner)).collect())
    }
}

impl Default for UniquePerft {
    fn default() -> Self {
        Self::new()
    }
}

/// One thread's working memory.
struct Worker {
    parents: Batch,
    children: Batch,
    /// The successors that are yet to be stored, for each part of the ply.
    found: Vec<Vec<u128>>,
}

impl Worker {
    fn new(variant: Variant, backend: Backend) -> Self {
        let batch = Batch::with_backend(variant, backend);
        Self { parents: batch.clone(), children: batch, found: vec![Vec::new(); PARTS] }
    }

    fn expand(&mut self, parents: impl Iterator<Item = u128>) {
        self.parents.clear();
        self.children.clear();
        for packed in parents {
            let parent =
                AnyPosition::unpack(self.parents.variant(), packed).expect("play keeps a position valid");
            self.parents.push(parent).expect("the batch has the position's variant");
        }
        let _ = self.parents.successors(.., &mut self.children).expect("the batches have one variant");
        for child in self.children.iter() {
            self.found[child.key() as usize % PARTS].push(child.pack());
        }
    }
}
