//! Counting the distinct positions at a depth, a whole ply at a time.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use lautapelit_core::{AnyPosition, Backend, Batch, DepthError, Position};

use super::forecast::{forecast, placements};
use crate::error::RunError;
use crate::memory::{MIB, free_mib};
use crate::threads::{self, Progress, default_threads};

/// A ply is kept in this many sets, so that threads seldom meet and no set is large when it has to move.
const PARTS: usize = 256;

/// The positions expanded at a time.
const PARENTS: usize = 256;

/// The batches whose successors are stored together. With many for each set, the waits for memory overlap.
const BATCHES: usize = 16;

/// A slot of a set holds a position and a control byte, and an eighth of the slots stay empty.
const BYTES_PER_POSITION: u64 = (size_of::<u128>() as u64 + 1) * 8 / 7 + 1;

/// Packed positions. The standard hasher guards against chosen keys, and would take most of the time here.
type Part = HashSet<u128, foldhash::fast::FixedState>;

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
        progress: Progress<'_>,
    ) -> Result<u64, RunError> {
        threads::check(self.threads)?;
        let available = self.memory_mib.min(free_mib().map_or(u64::MAX, |free| free - free / 10));
        let budget = Budget { most: available.saturating_mul(MIB) / BYTES_PER_POSITION, taken: 0.into() };
        let refusal = |depth| RunError::TooManyPositions { depth, available };
        let (mut ply, mut sizes) = (vec![Part::default(); PARTS], vec![1]);
        if !budget.insert(&mut ply[0], position.pack()) {
            return Err(refusal(0));
        }
        let (placements, parts) = (placements(&position), PARTS as u64);
        let new_worker = || Worker::new(Batch::with_backend(position.variant(), self.backend));
        for done in 0..depth {
            for (depth, size) in (done + 1..=depth).zip(forecast(&sizes, placements)) {
                if size > budget.most {
                    return Err(refusal(depth));
                }
            }
            let next: Vec<_> = (0..PARTS).map(|_| Mutex::default()).collect();
            let expand =
                |worker: &mut Worker, part| worker.expand(part, &next, &budget).ok_or(refusal(done + 1));
            let progress = |part, _| progress(u64::from(done) * parts + part, u64::from(depth) * parts);
            threads::for_each(self.threads, (ply.into_iter(), parts), new_worker, expand, &progress)?;
            ply = next
                .into_iter()
                .map(|part| part.into_inner().unwrap_or_else(PoisonError::into_inner))
                .collect();
            sizes.push(ply.iter().map(|part| part.len() as u64).sum());
        }
        Ok(sizes[depth as usize])
    }
}

impl Default for UniquePerft {
    fn default() -> Self {
        Self::new()
    }
}

/// The positions that all the sets may have room for, and those that they have room for now.
struct Budget {
    most: u64,
    taken: AtomicU64,
}

impl Budget {
    /// Says whether the position is now in the set.
    #[inline]
    fn insert(&self, part: &mut Part, packed: u128) -> bool {
        let (before, take) =
            (part.capacity(), |more| self.taken.fetch_add(more, Relaxed) + more <= self.most);
        let fits =
            part.len() < before || part.try_reserve(1).is_ok() && take((part.capacity() - before) as u64);
        if fits {
            part.insert(packed);
        }
        fits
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
    fn new(empty: Batch) -> Self {
        Self { parents: empty.clone(), children: empty, found: vec![Vec::new(); PARTS] }
    }

    /// Puts a part's successors into the next ply, and frees the part. It is `None` if they do not fit.
    fn expand(&mut self, part: Part, next: &[Mutex<Part>], budget: &Budget) -> Option<()> {
        let variant = self.parents.variant();
        let unpack = |&packed| AnyPosition::unpack(variant, packed).expect("play keeps a position valid");
        let mut left = part.iter().map(unpack);
        while left.len() > 0 {
            for _ in 0..BATCHES {
                self.parents.clear();
                self.children.clear();
                self.parents.try_extend(left.by_ref().take(PARENTS)).expect("the positions have one variant");
                let _ = self.parents.successors(.., &mut self.children).expect("so have the batches");
                self.children
                    .iter()
                    .for_each(|child| self.found[child.key() as usize % PARTS].push(child.pack()));
            }
            for (found, part) in self.found.iter_mut().zip(next).filter(|(found, _)| !found.is_empty()) {
                let mut part = part.lock().unwrap_or_else(PoisonError::into_inner);
                found.drain(..).all(|packed| budget.insert(&mut part, packed)).then_some(())?;
            }
        }
        budget.taken.fetch_sub(part.capacity() as u64, Relaxed);
        Some(())
    }
}
