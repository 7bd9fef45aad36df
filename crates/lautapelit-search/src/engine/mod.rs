//! The engine: a selective search with a fitted evaluation, which remembers from move to move.

pub mod clock;
mod judge;
mod ordering;
pub mod request;
mod root;
mod table;
mod thinking;
mod tree;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use lautapelit_core::{AnyPosition, DrawClock, Game, GameOver, Position, Variant};

use self::judge::Judge;
use self::request::Request;
use self::table::Table;
use self::thinking::Thinking;
use crate::best::analysis::Analysis;
use crate::best::budget::Budget;
use crate::best::history::History;
use crate::error::RunError;
use crate::fitted::weights::Weights;
use crate::threads;

/// The strongest player here. Keep one for a whole game, since each search builds on what the earlier ones found.
///
/// Unlike a [`Search`](crate::Search), it looks less deeply at unlikely moves, so its scores are not those of minimax,
/// and a win that it finds may not be the shortest. On one thread and with limits on depth and nodes alone, the same
/// calls give the same results. Those may change between releases.
///
/// ```
/// use lautapelit_core::{Game, Tammi};
/// use lautapelit_search::{Engine, Request};
///
/// let (mut engine, mut game) = (Engine::new(), Game::new(Tammi::new()));
/// let lines = engine.run(&game, &Request::new().depth(8).lines(3))?;
/// assert!(lines[0].score() >= lines[2].score());
/// game.play(lines[0].best_move())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    table: Table,
    /// What the table's positions are played by.
    variant: Option<Variant>,
    threads: usize,
    weights: Option<Arc<Weights>>,
}

impl Engine {
    /// An engine with one thread and a table of 16 MiB.
    pub fn new() -> Self {
        Self::with_table(16 << 20)
    }

    pub(crate) fn with_table(bytes: usize) -> Self {
        Self { table: Table::new(bytes), variant: None, threads: 1, weights: None }
    }

    /// Searches on this many threads, of which the caller's is one.
    ///
    /// # Errors
    /// Unless it is 1 to [`MAX_THREADS`](crate::MAX_THREADS).
    pub fn set_threads(&mut self, threads: usize) -> Result<(), RunError> {
        self.threads = threads::check(threads)?;
        Ok(())
    }

    /// Takes a new and empty table of this many MiB.
    ///
    /// # Errors
    /// If that does not fit in the memory that is free. The old table then stays.
    #[cfg(feature = "memory-check")]
    pub fn set_hash_mib(&mut self, mib: u64) -> Result<(), RunError> {
        use crate::memory::{MIB, free_mib};

        let available = free_mib().filter(|&free| free < mib);
        let bytes = usize::try_from(mib.saturating_mul(MIB)).ok().filter(|_| available.is_none());
        let bytes = bytes.filter(|&bytes| Vec::<u8>::new().try_reserve_exact(bytes).is_ok());
        self.table = Table::new(bytes.ok_or(RunError::Memory { wanted: mib, available })?);
        Ok(())
    }

    /// Forgets all that it has found, as before a new game.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Searches a game's last position, and gives the best lines, from the best. However soon it is stopped, it gives
    /// at least one, which begins with a legal move.
    ///
    /// # Errors
    /// If the game is over, so that it would refuse any move.
    pub fn run<P: Position>(&mut self, game: &Game<P>, request: &Request) -> Result<Vec<Analysis>, GameOver> {
        self.run_with_progress(game, request, |_| {})
    }

    /// As [`run`](Self::run), and calls `progress` with the lines after each finished depth.
    ///
    /// # Errors
    /// If the game is over.
    pub fn run_with_progress<P: Position>(
        &mut self,
        game: &Game<P>,
        request: &Request,
        mut progress: impl FnMut(&[Analysis]),
    ) -> Result<Vec<Analysis>, GameOver> {
        let budget = Budget::start(request.limits());
        game.ensure_playable()?;
        let position: AnyPosition = game.position().into();
        let variant = position.variant();
        if self.variant.replace(variant).is_some_and(|last| last != variant) {
            self.clear();
        }
        self.table.grow_older();
        let weights = self.weights.as_deref().or_else(|| Weights::of(variant));
        // In a game that plays on, every move would seem to draw, and so be as good as any other.
        let is_past_draw = game.clock().plies_left(variant) == Some(0);
        let thinking = Thinking {
            request,
            judge: Judge { weights, blur: request.blur },
            table: &self.table,
            threads: self.threads,
            clock: if is_past_draw { DrawClock::new(&position) } else { game.clock() },
            history: History::of(game),
            helped: AtomicU64::new(0),
        };
        Ok(thinking.run(position, budget, &mut progress))
    }
}

/// An engine with a table of so many bytes, that judges by weights that are being fitted.
pub fn engine_with(weights: Arc<Weights>, table_bytes: usize) -> Engine {
    Engine { weights: Some(weights), ..Engine::with_table(table_bytes) }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("threads", &self.threads).finish_non_exhaustive()
    }
}
