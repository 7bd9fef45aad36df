//! Sharing a list of tasks among threads.

use std::num::NonZeroUsize;
use std::thread;

use crate::error::RunError;
use crate::limits::MAX_THREADS;

/// The threads that a job takes unless told otherwise: one for each core that this process may use.
pub fn default_threads() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_THREADS)
}

#[cfg(any(feature = "perft", feature = "engine"))]
pub(crate) fn check(threads: usize) -> Result<usize, RunError> {
    if (1..=MAX_THREADS).contains(&threads) { Ok(threads) } else { Err(RunError::Threads(threads)) }
}

/// Runs `work` on each of `total` tasks, and returns each thread's state. The first error stops them all.
///
/// The calling thread is one of them, so a small job on one thread starts none.
#[cfg(feature = "perft")]
pub(crate) fn share<T, S: Send>(
    threads: usize,
    (tasks, total): (impl Iterator<Item = T> + Send, u64),
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> Result<(), RunError> + Sync,
    progress: &(dyn Fn(u64, u64) + Sync),
) -> Result<Vec<S>, RunError> {
    use std::panic;
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    use std::sync::{Mutex, PoisonError};

    let threads = check(threads)?.min(total.try_into().unwrap_or(usize::MAX));
    let (queue, done) = (Mutex::new(Some(tasks)), AtomicU64::new(0));
    let queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || queue().as_mut()?.next();
    let worker = || {
        let mut state = new_state();
        while let Some(task) = next() {
            work(&mut state, task).inspect_err(|_| *queue() = None)?;
            progress(done.fetch_add(1, Relaxed) + 1, total);
        }
        Ok(state)
    };
    thread::scope(|scope| {
        let others: Result<Vec<_>, _> =
            (1..threads).map(|_| thread::Builder::new().spawn_scoped(scope, worker)).collect();
        let others = others.inspect_err(|_| *queue() = None).map_err(RunError::Spawn)?;
        let own = worker();
        let joined =
            others.into_iter().map(|other| other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        joined.chain([own]).collect()
    })
}
