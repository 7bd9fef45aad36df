//! Perft, the search and its levels.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use lautapelit_core::{GameOver, MAX_PERFT_DEPTH};
use lautapelit_play::Prober;
use lautapelit_search::{Level, ParallelPerft, RunError, Search};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::arguments::{self, within};
use crate::errors::{table_error, value_error};
use crate::game::{Game, game_or_variant};
use crate::interrupt::interruptible;
use crate::moves::Move;
use crate::tables::Tables;
use crate::values;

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
    match interruptible(start.py(), |stop| perft.stop_on(stop).count(&position, depth))? {
        Ok(counts) => Ok(counts.nodes()),
        Err(error @ RunError::Memory { .. }) => Err(PyMemoryError::new_err(error.to_string())),
        Err(error) => Err(value_error(error)),
    }
}

/// Searches for the best move until the first limit: plies, positions or seconds. With none, it takes a second.
#[pyfunction]
#[pyo3(signature = (game, *, depth = None, nodes = None, time = None, tables = None))]
pub fn search<'py>(
    py: Python<'py>,
    game: Game,
    depth: Option<i128>,
    nodes: Option<i128>,
    time: Option<f64>,
    tables: Option<&Tables>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut search = Search::new();
    if let Some(depth) = depth {
        search = search.depth(within("depth", depth, 1..=Search::MAX_DEPTH)?);
    }
    if let Some(nodes) = nodes {
        search = search.nodes(within("nodes", nodes, 1..=u64::MAX)?);
    }
    // To the search, the flag for Ctrl-C is a limit, so its own second does not apply.
    if let Some(seconds) = time.or((depth, nodes).eq(&(None, None)).then_some(1.0)) {
        let refusal = |_| value_error(format!("time must be a number of seconds, not {seconds}"));
        search = search.time(Duration::try_from_secs_f64(seconds).map_err(refusal)?);
    }
    let found = think(py, &game, tables, |stop, prober| match prober {
        Some(prober) => search.stop_on(stop).endgames(prober).run(&game.0),
        None => search.stop_on(stop).run(&game.0),
    })?;
    let (position, score) = (game.0.position(), found.score());
    let (best, line) = (Move::new(position, found.best_move()), Move::line(position, found.line()));
    values::make(
        py,
        "Analysis",
        (best, score.hundredths(), score.win_in(), found.depth(), found.nodes(), line),
    )
}

/// The move of a computer opponent, one of `LEVELS`. The same game and seed give the same move.
#[pyfunction]
#[pyo3(signature = (game, level, *, seed = None, tables = None))]
pub fn choose_move(
    py: Python<'_>,
    game: Game,
    level: &str,
    seed: Option<i128>,
    tables: Option<&Tables>,
) -> PyResult<Move> {
    let level: Level = level.parse().map_err(value_error)?;
    let seed = match seed {
        Some(seed) => within("seed", seed, 0..=u64::MAX)?,
        None => py.import("random")?.call_method1("getrandbits", (u64::BITS,))?.extract()?,
    };
    let choice = think(py, &game, tables, |stop, prober| match prober {
        Some(prober) => level.choose_with_endgames(&game.0, seed, stop, prober),
        None => level.choose_until(&game.0, seed, stop),
    })?;
    Ok(Move::new(game.0.position(), choice))
}

/// Runs a search, and raises the fault of any table that it could not use.
fn think<T: Send>(
    py: Python<'_>,
    game: &Game,
    tables: Option<&Tables>,
    search: impl FnOnce(Arc<AtomicBool>, Option<Arc<Prober>>) -> Result<T, GameOver> + Send,
) -> PyResult<T> {
    let (found, fault) = interruptible(py, |stop| {
        let prober =
            tables.map(|tables| Prober::new(Arc::clone(&tables.0), &game.0.position(), Arc::clone(&stop)));
        let prober = prober.map(Arc::new);
        (search(stop, prober.clone()), prober.and_then(|prober| prober.take_fault()))
    })?;
    let found = found.map_err(value_error)?;
    fault.map_or(Ok(found), |fault| Err(table_error(fault)))
}
