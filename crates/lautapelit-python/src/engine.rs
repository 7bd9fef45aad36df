//! The engine, the exact search and the computer player.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use lautapelit_core::{GameOver, Position};
use lautapelit_search::{Analysis, Endgames, MAX_THREADS, Request, Search, Weights};
use lautapelit_tables::{Prober, SmallEndings};
use pyo3::prelude::*;

use crate::arguments::{self, within};
use crate::errors::{run_error, table_error, value_error};
use crate::game::Game;
use crate::interrupt::interruptible;
use crate::moves::Move;
use crate::tables::Tables;
use crate::values;

/// The strongest player here. Keep one for a whole game, since its table of `hash_mib` lasts from move to move.
///
/// It runs one search at a time, so give each of your threads its own. `weights` is a file that the trainer wrote.
#[pyclass(module = "lautapelit")]
pub struct Engine(lautapelit_search::Engine);

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (*, threads = 1, hash_mib = 16, weights = None))]
    fn new(threads: i128, hash_mib: i128, weights: Option<PathBuf>) -> PyResult<Self> {
        let mut engine = lautapelit_search::Engine::new();
        engine.set_threads(within("threads", threads, 1..=MAX_THREADS)?).map_err(run_error)?;
        engine.set_hash_mib(within("hash_mib", hash_mib, 0..=u64::MAX)?).map_err(run_error)?;
        engine.set_weights(weights.map(Weights::open).transpose().map_err(value_error)?);
        Ok(Self(engine))
    }

    /// The best `lines` moves, from the best. It stops at the first limit: plies, positions or seconds. With none, it
    /// takes a second.
    #[pyo3(signature = (game, *, depth = None, nodes = None, time = None, lines = 1, tables = None))]
    #[expect(clippy::too_many_arguments, reason = "Python names them")]
    fn analyse<'py>(
        &mut self,
        py: Python<'py>,
        game: Game,
        depth: Option<i128>,
        nodes: Option<i128>,
        time: Option<f64>,
        lines: i128,
        tables: Option<&Tables>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.0.check_weights(game.0.position().variant()).map_err(value_error)?;
        let request = Request::new().lines(within("lines", lines, 1..=usize::MAX)?);
        let request =
            Limits::new(depth, nodes, time)?.set(request, Request::depth, Request::nodes, Request::time);
        let prober = prober(tables);
        let request = prober.iter().fold(request, |request, prober| request.endgames(prober.clone()));
        let found = run(py, prober.as_deref(), |stop| self.0.run(&game.0, &request.stop_on(stop)))?;
        found.iter().map(|found| analysis(py, &game, found)).collect()
    }

    /// Forgets all that it has found, as before a new game.
    fn clear(&mut self) {
        self.0.clear();
    }
}

/// Searches every move until the first limit: plies, positions or seconds. With none, it takes a second.
///
/// Its scores are exactly those of minimax. An `Engine` plays better in the same time.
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
    let search =
        Limits::new(depth, nodes, time)?.set(Search::new(), Search::depth, Search::nodes, Search::time);
    let prober = prober(tables);
    let search = prober.iter().fold(search, |search, prober| search.endgames(prober.clone()));
    let found = run(py, prober.as_deref(), |stop| search.stop_on(stop).run(&game.0))?;
    analysis(py, &game, &found)
}

/// A computer opponent at one of `LEVELS`. Keep one for a whole game, since the top levels build on their earlier searches.
///
/// With a seed, the same calls give the same moves. It chooses one move at a time.
#[pyclass(module = "lautapelit")]
pub struct Computer {
    computer: lautapelit_search::Computer,
    prober: Option<Arc<Prober>>,
    seed: Option<u64>,
}

#[pymethods]
impl Computer {
    #[new]
    #[pyo3(signature = (level, *, seed = None, tables = None))]
    fn new(level: &str, seed: Option<i128>, tables: Option<&Tables>) -> PyResult<Self> {
        let mut computer = lautapelit_search::Computer::new(level.parse().map_err(value_error)?);
        let prober = prober(tables);
        computer.set_endgames(Some(endgames(prober.clone())));
        Ok(Self { computer, prober, seed: seed.map(|seed| within("seed", seed, 0..=u64::MAX)).transpose()? })
    }

    /// Its move in a game's position.
    fn choose(&mut self, py: Python<'_>, game: Game) -> PyResult<Move> {
        let seed = arguments::seed(py, self.seed.map(i128::from))?;
        let choice = run(py, self.prober.as_deref(), |stop| self.computer.choose(&game.0, seed, stop))?;
        Ok(Move::new(game.0.position(), choice))
    }
}

/// The move of a new `Computer`. The same game and seed give the same move.
#[pyfunction]
#[pyo3(signature = (game, level, *, seed = None, tables = None))]
pub fn choose_move(
    py: Python<'_>,
    game: Game,
    level: &str,
    seed: Option<i128>,
    tables: Option<&Tables>,
) -> PyResult<Move> {
    Computer::new(level, seed, tables)?.choose(py, game)
}

pub fn prober(tables: Option<&Tables>) -> Option<Arc<Prober>> {
    tables.map(|tables| Arc::new(Prober::building(Arc::clone(&tables.0))))
}

/// The small endings, and any tables on the disk.
pub fn endgames(prober: Option<Arc<Prober>>) -> Arc<dyn Endgames> {
    Arc::new(prober.map_or_else(SmallEndings::new, |prober| SmallEndings::beside(prober)))
}

/// Runs a search, and raises the fault of any table that it could not use.
fn run<T: Send>(
    py: Python<'_>,
    prober: Option<&Prober>,
    search: impl FnOnce(Arc<AtomicBool>) -> Result<T, GameOver> + Send,
) -> PyResult<T> {
    let (found, fault) = interruptible(py, |stop| (search(stop), prober.and_then(Prober::take_fault)))?;
    fault.map_or_else(|| found.map_err(value_error), |fault| Err(table_error(fault)))
}

fn analysis<'py>(py: Python<'py>, game: &Game, found: &Analysis) -> PyResult<Bound<'py, PyAny>> {
    let (position, score) = (game.0.position(), found.score());
    let (best, line) = (Move::new(position, found.best_move()), Move::line(position, found.line()));
    values::make(
        py,
        "Analysis",
        (best, score.hundredths(), score.win_in(), found.depth(), found.nodes(), line),
    )
}

pub struct Limits {
    depth: Option<u32>,
    nodes: Option<u64>,
    time: Option<Duration>,
}

impl Limits {
    pub fn new(depth: Option<i128>, nodes: Option<i128>, time: Option<f64>) -> PyResult<Self> {
        // To a search, the flag for Ctrl-C is a limit, so its own second does not apply.
        let time = time.or((depth, nodes).eq(&(None, None)).then_some(1.0)).map(|seconds| {
            Duration::try_from_secs_f64(seconds)
                .map_err(|_| value_error(format!("time must be a number of seconds, not {seconds}")))
        });
        Ok(Self {
            depth: depth.map(|depth| within("depth", depth, 1..=Search::MAX_DEPTH)).transpose()?,
            nodes: nodes.map(|nodes| within("nodes", nodes, 1..=u64::MAX)).transpose()?,
            time: time.transpose()?,
        })
    }

    /// Gives a search those that are set, through its own methods.
    pub fn set<T>(
        self,
        search: T,
        depth: fn(T, u32) -> T,
        nodes: fn(T, u64) -> T,
        time: fn(T, Duration) -> T,
    ) -> T {
        let search = self.depth.into_iter().fold(search, depth);
        let search = self.nodes.into_iter().fold(search, nodes);
        self.time.into_iter().fold(search, time)
    }
}
