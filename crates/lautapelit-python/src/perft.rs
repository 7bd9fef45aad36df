//! Perft.

use lautapelit_core::MAX_PERFT_DEPTH;
use lautapelit_search::ParallelPerft;
use pyo3::prelude::*;

use crate::arguments::{self, within};
use crate::errors::run_error;
use crate::game::game_or_variant;
use crate::interrupt::interruptible;

/// Counts the move sequences of exactly `depth` plies, from a variant's start or a game's position.
///
/// It uses every core unless `threads` says otherwise. A hash table of `hash_mib` speeds up deep counts.
#[pyfunction]
#[pyo3(signature = (start, depth, *, threads = None, hash_mib = 0))]
pub fn perft(start: &Bound<'_, PyAny>, depth: i128, threads: Option<i128>, hash_mib: i128) -> PyResult<u128> {
    let (position, depth) =
        (game_or_variant(start)?.position(), within("depth", depth, 0..=MAX_PERFT_DEPTH)?);
    let perft = ParallelPerft::new().threads(arguments::threads(threads)?).hash_mib(within(
        "hash_mib",
        hash_mib,
        0..=u64::MAX,
    )?);
    let counts = interruptible(start.py(), |stop| perft.stop_on(stop).count(&position, depth))?;
    Ok(counts.map_err(run_error)?.nodes())
}
