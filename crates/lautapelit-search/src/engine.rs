//! The engine: the search with its threads, an evaluation, and a table that lasts from move to move.

use std::sync::Arc;
use std::{fmt, thread};

use lautapelit_core::{AnyPosition, Game, GameOver, Move, Position, Variant, Verdict};

use crate::error::RunError;
use crate::evaluation::Evaluation;
use crate::evaluation::evaluator::Evaluator;
use crate::evaluation::patterns::file::WeightsError;
use crate::evaluation::patterns::weights::Weights;
use crate::search::analysis::Analysis;
use crate::search::budget::{Budget, Limits, StopOnDrop};
use crate::search::deepening::{Deepening, Progress};
use crate::search::pruning::Pruning;
use crate::search::request::Request;
use crate::search::table::Table;
use crate::threads;

pub(crate) const DEFAULT_TABLE_BYTES: usize = 16 << 20;

/// Each thread of a search gets an evaluator of its own.
type NewEvaluator = Box<dyn Fn(Variant) -> Evaluator<'static> + Send + Sync>;

/// The strongest player here. Keep one for a whole game, since each search builds on what the earlier ones found.
///
/// Unless a request is [exact](Request::exact), it looks less deeply at unlikely moves, so its scores are not those of
/// minimax, and a win that it finds may not be the shortest. On one thread and with limits on depth and nodes alone, the
/// same calls give the same results. Those may change between releases.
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
    new_evaluator: NewEvaluator,
    own_weights: Option<Arc<Weights>>,
    threads: usize,
    table_bytes: usize,
    /// The first search makes it. With it is the kind of search that its entries come from.
    table: Option<(Table, (Variant, Pruning))>,
}

impl Engine {
    /// An engine with the built-in weights, one thread and a table of 16 MiB.
    #[cfg(feature = "weights")]
    pub fn new() -> Self {
        Self::with_weights(Weights::built_in, DEFAULT_TABLE_BYTES)
    }

    /// An engine with your own [`Evaluation`], of which each thread of a search gets a clone.
    pub fn with_evaluation(evaluation: impl Evaluation + Clone + Send + Sync + 'static) -> Self {
        Self::with_evaluator(Box::new(move |_| Evaluator::custom(evaluation.clone())), DEFAULT_TABLE_BYTES)
    }

    /// For the trainer and the npm package alone. A variant with no weights gets the standard evaluation.
    #[doc(hidden)]
    pub fn with_weights(
        weights: impl Fn(Variant) -> Option<Arc<Weights>> + Send + Sync + 'static,
        table_bytes: usize,
    ) -> Self {
        let new = move |variant| weights(variant).map_or(Evaluator::Standard, Evaluator::trained);
        Self::with_evaluator(Box::new(new), table_bytes)
    }

    fn with_evaluator(new_evaluator: NewEvaluator, table_bytes: usize) -> Self {
        Self { new_evaluator, own_weights: None, threads: 1, table_bytes, table: None }
    }

    /// Searches on this many threads, of which the caller's is one. It starts no more than there are cores, since those
    /// would only take each other's time.
    ///
    /// # Errors
    /// Unless it is 1 to [`MAX_THREADS`](crate::MAX_THREADS).
    pub fn set_threads(&mut self, threads: usize) -> Result<(), RunError> {
        self.threads = threads::check(threads)?.min(threads::default_threads());
        Ok(())
    }

    /// Takes a new and empty table of this many MiB.
    ///
    /// # Errors
    /// If that does not fit in the memory that is free. The old table then stays.
    #[cfg(feature = "memory-check")]
    pub fn set_hash_mib(&mut self, mib: u64) -> Result<(), RunError> {
        (self.table_bytes, self.table) = (crate::memory::hash_table_bytes(mib)?, None);
        Ok(())
    }

    /// Gives it weights of your own, or takes them away. They serve the games that they [suit](Weights::check).
    pub fn set_weights(&mut self, weights: Option<Weights>) {
        (self.own_weights, self.table) = (weights.map(Arc::new), None);
    }

    /// Makes sure that a game of this variant would be searched with the weights that it has been given, if any.
    ///
    /// # Errors
    /// If they do not suit the variant.
    pub fn check_weights(&self, variant: Variant) -> Result<(), WeightsError> {
        self.own_weights.as_ref().map_or(Ok(()), |weights| weights.check(variant))
    }

    /// What its scores mean in a variant: a side that leads by `score` hundredths can expect
    /// `1 / (1 + exp(-score / scale))` of the point.
    pub fn scale(&self, variant: Variant) -> u16 {
        /// With this, a man more is worth about 0.8.
        const UNTRAINED: u16 = 70;
        if let Evaluator::Patterns(weights, _) = self.evaluator(variant) {
            weights.scale()
        } else {
            UNTRAINED
        }
    }

    /// Forgets all that it has found, as before a new game.
    pub fn clear(&mut self) {
        self.table = None;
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
        Ok(self.search(Deepening::new(game, request)?, &mut progress))
    }

    /// The moves that the book of its weights has for a position.
    pub(crate) fn book_moves(&self, position: &AnyPosition, holds: Verdict) -> Vec<Move> {
        match self.evaluator(position.variant()) {
            Evaluator::Patterns(weights, _) => weights.book_moves(position, holds),
            _ => Vec::new(),
        }
    }

    fn evaluator(&self, variant: Variant) -> Evaluator<'static> {
        let own = self.own_weights.clone().filter(|weights| weights.check(variant).is_ok());
        own.map_or_else(|| (self.new_evaluator)(variant), Evaluator::trained)
    }

    fn search(&mut self, mut search: Deepening<'_>, progress: Progress<'_>) -> Vec<Analysis> {
        let (request, variant) = (search.request, search.node.position.variant());
        let kind = (variant, request.pruning);
        let stale = self.table.take_if(|(_, last)| *last != kind || request.pruning == Pruning::Off);
        let (mut table, _) = self.table.take().unwrap_or_else(|| (Table::new(self.table_bytes), kind));
        table.grow_older();
        let (budget, search) = (search.start(), &search);
        // Giving a large table back takes time, which must count.
        drop(stale);
        let found = self.search_on_threads(search, &table, budget, progress);
        self.table = Some((table, kind));
        found
    }

    fn search_on_threads(
        &self,
        search: &Deepening<'_>,
        table: &Table,
        budget: Budget,
        progress: Progress<'_>,
    ) -> Vec<Analysis> {
        let root = |budget| search.root(self.evaluator(search.node.position.variant()), table, budget);
        if self.threads == 1 {
            return search.lead(root(budget), progress);
        }
        thread::scope(|scope| {
            // This ends the helpers even if the caller's `progress` panics.
            let done = StopOnDrop::default();
            for helper in 1..self.threads as u32 {
                let until_done = Budget::start(Limits { stop: Some(done.flag()), ..Limits::default() });
                let help = move || search.help(root(until_done), helper);
                // The search is whole without them, so it goes on with those that the system gives.
                if budget.poll().is_err() || thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            search.lead(root(budget), progress)
        })
    }
}

#[cfg(feature = "weights")]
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
