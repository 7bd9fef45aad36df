//! Sharing a list of tasks among threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::Error;

/// The most threads that a job takes.
pub const MAX_THREADS: usize = 1024;

/// One for each core that this process may use.
pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_THREADS)
}

pub(crate) fn check(threads: usize) -> Result<usize, Error> {
    if (1..=MAX_THREADS).contains(&threads) { Ok(threads) } else { Err(Error::Threads(threads)) }
}

/// Runs `work` on each of `total` tasks, and returns each thread's state. The first error stops them all.
pub(crate) fn share<T, S: Send>(
    threads: usize,
    (tasks, total): (impl Iterator<Item = T> + Send, u64),
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> Result<(), Error> + Sync,
    progress: &(dyn Fn(u64, u64) + Sync),
) -> Result<Vec<S>, Error> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(check(threads)?).build();
    let pool = pool.map_err(|cause| Error::Spawn(cause.to_string()))?;
    let (queue, done) = (Mutex::new(Some(tasks)), AtomicU64::new(0));
    let queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || queue().as_mut()?.next();
    let states = pool.broadcast(|_| {
        let mut state = new_state();
        while let Some(task) = next() {
            work(&mut state, task).inspect_err(|_| *queue() = None)?;
            progress(done.fetch_add(1, Relaxed) + 1, total);
        }
        Ok(state)
    });
    states.into_iter().collect()
}
