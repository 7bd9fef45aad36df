//! The exact search: the engine's, with pruning off and no memory of earlier searches.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use lautapelit_core::{Game, GameOver, Position};

use crate::endgames::Endgames;
use crate::evaluation::Evaluation;
use crate::evaluation::evaluator::Evaluator;
use crate::evaluation::standard::StandardEvaluation;
use crate::search::analysis::Analysis;
use crate::search::deepening::{Deepening, Progress};
use crate::search::node::MAX_DEPTH;
use crate::search::request::Request;
use crate::search::table::Table;

/// An [exact](Request::exact) search for the best move. It runs on the calling thread until the first of its limits, or
/// until it has proved a win or a loss.
///
/// With no limit set, it stops after a second. With limits on depth and nodes alone, it gives the same
/// result every time.
///
/// ```
/// use std::time::Duration;
/// use lautapelit_core::{Game, Position, Tammi};
/// use lautapelit_search::Search;
///
/// let game = Game::new("W:WKa1:Bc3,f4".parse::<Tammi>()?);
/// let analysis = Search::new().depth(8).time(Duration::from_secs(5)).run(&game)?;
/// assert_eq!(analysis.score().win_in(), Some(1));
/// assert_eq!(analysis.best_move().captures().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Search<E = StandardEvaluation> {
    /// Without one, the search runs its own faster copy of the standard evaluation.
    evaluation: Option<E>,
    request: Request,
}

impl Search {
    /// The deepest search, in plies.
    pub const MAX_DEPTH: u32 = MAX_DEPTH;

    /// A search with the [`StandardEvaluation`].
    pub fn new() -> Self {
        Self::of(Request::new())
    }

    pub(crate) fn of(request: Request) -> Self {
        Self { evaluation: None, request: request.exact() }
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

impl<E: Evaluation> Search<E> {
    /// A search with your own [`Evaluation`].
    pub fn with_evaluation(evaluation: E) -> Self {
        Self { evaluation: Some(evaluation), request: Request::new().exact() }
    }

    /// Looks this many plies ahead, at least 1 and at most [`MAX_DEPTH`](Search::MAX_DEPTH). Captures
    /// are played out beyond them.
    pub fn depth(self, plies: u32) -> Self {
        Self { request: self.request.depth(plies), ..self }
    }

    /// Visits at most this many positions.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { request: self.request.nodes(nodes), ..self }
    }

    /// Stops this long after it was run.
    pub fn time(self, time: Duration) -> Self {
        Self { request: self.request.time(time), ..self }
    }

    /// Stops once another thread sets `stop`.
    pub fn stop_on(self, stop: Arc<AtomicBool>) -> Self {
        Self { request: self.request.stop_on(stop), ..self }
    }

    /// Takes the values of the positions that endgame tables know, and searches no further there.
    pub fn endgames(self, endgames: Arc<dyn Endgames>) -> Self {
        Self { request: self.request.endgames(endgames), ..self }
    }

    /// Searches a game's last position. However soon it is stopped, it gives a legal move.
    ///
    /// # Errors
    /// If the game is over, so that it would refuse any move.
    pub fn run<P: Position>(&mut self, game: &Game<P>) -> Result<Analysis, GameOver> {
        self.run_with_progress(game, |_| {})
    }

    /// As [`run`](Self::run), and calls `progress` after each finished depth.
    ///
    /// # Errors
    /// If the game is over.
    pub fn run_with_progress<P: Position>(
        &mut self,
        game: &Game<P>,
        mut progress: impl FnMut(&Analysis),
    ) -> Result<Analysis, GameOver> {
        let evaluator = self.evaluation.as_mut().map_or(Evaluator::Standard, Evaluator::custom);
        Ok(search(Deepening::new(game, &self.request)?, evaluator, &mut |lines| progress(&lines[0])))
    }
}

fn search(mut search: Deepening<'_>, evaluator: Evaluator<'_>, progress: Progress<'_>) -> Analysis {
    /// The system takes this back in a millisecond or two when time is up.
    const MOST_TABLE_BYTES: u64 = 16 << 20;
    let (request, budget) = (search.request, search.start());
    // A generous guess. Most nodes are leaves, which are not stored.
    let by_depth = 8_u64.saturating_pow(request.depth.unwrap_or(MAX_DEPTH) + 1);
    let nodes = by_depth.min(request.limits.nodes.unwrap_or(u64::MAX));
    let table = Table::new(nodes.saturating_mul(8).min(MOST_TABLE_BYTES) as usize);
    search.lead(search.root(evaluator, &table, budget), progress).swap_remove(0)
}
