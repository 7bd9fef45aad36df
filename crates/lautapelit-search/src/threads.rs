//! Sharing a list of tasks among threads.

use std::num::NonZeroUsize;
use std::thread;

use crate::MAX_THREADS;
use crate::error::RunError;

/// The threads that a job takes unless told otherwise: one for each core that this process may use.
pub fn default_threads() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_THREADS)
}

pub(crate) fn check(threads: usize) -> Result<usize, RunError> {
    if (1..=MAX_THREADS).contains(&threads) { Ok(threads) } else { Err(RunError::Threads(threads)) }
}

/// It is told the parts done and the parts in all. Taking it so, a job is compiled here and not in each user's crate.
#[cfg(feature = "perft")]
pub(crate) type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// Runs `work` on each of `total` tasks, with working memory that `new_state` makes for each thread. The first error
/// stops them all.
#[cfg(feature = "perft")]
pub(crate) fn for_each<T: Send, S>(
    threads: usize,
    (mut tasks, total): (impl Iterator<Item = T> + Send, u64),
    new_state: impl Fn() -> S + Send + Sync,
    work: impl Fn(&mut S, T) -> Result<(), RunError> + Sync,
    progress: Progress<'_>,
) -> Result<(), RunError> {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use rayon::prelude::*;

    let done = AtomicU64::new(0);
    let run =
        |state: &mut S, task| work(state, task).map(|()| progress(done.fetch_add(1, Relaxed) + 1, total));
    let threads = total.min(check(threads)? as u64) as usize;
    // One thread needs no pool, and WebAssembly could start none.
    if threads <= 1 {
        let mut state = new_state();
        return tasks.try_for_each(|task| run(&mut state, task));
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| RunError::Spawn(std::io::Error::other(error)))?;
    pool.install(|| tasks.par_bridge().try_for_each_init(new_state, run))
}
