//! Setting a search up, and deepening it a ply at a time.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use lautapelit_core::{AnyPosition, DrawClock, Game, GameOver, Job, Position};

use super::analysis::Analysis;
use super::budget::{Budget, Limits};
use super::endgames::{self, Endgames};
use super::evaluation::{Evaluation, StandardEvaluation};
use super::history::History;
use super::node::Node;
use super::transpositions::TranspositionTable;
use super::tree::Tree;
use crate::limits::MAX_SEARCH_DEPTH;

/// A search for the best move. It runs on the calling thread until the first of its limits, or until
/// it has proved a win or a loss.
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
    evaluation: E,
    depth: Option<u32>,
    limits: Limits,
    endgames: Option<Arc<dyn Endgames>>,
}

impl Search {
    /// The deepest search, in plies.
    pub const MAX_DEPTH: u32 = MAX_SEARCH_DEPTH;

    /// A search with the built-in evaluation.
    pub fn new() -> Self {
        Self::with_evaluation(StandardEvaluation)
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
        Self { evaluation, depth: None, limits: Limits::default(), endgames: None }
    }

    /// Looks this many plies ahead, at least 1 and at most [`MAX_DEPTH`](Search::MAX_DEPTH). Captures
    /// are played out beyond them.
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies.clamp(1, Search::MAX_DEPTH)), ..self }
    }

    /// Visits at most this many positions.
    pub fn nodes(mut self, nodes: u64) -> Self {
        self.limits.nodes = Some(nodes);
        self
    }

    /// Stops this long after it was run.
    pub fn time(mut self, time: Duration) -> Self {
        self.limits.time = Some(time);
        self
    }

    /// Stops once another thread sets `stop`.
    pub fn stop_on(mut self, stop: Arc<AtomicBool>) -> Self {
        self.limits.stop = Some(stop);
        self
    }

    /// Takes the values of the positions that endgame tables know, and searches no further there.
    pub fn endgames(self, endgames: Arc<dyn Endgames>) -> Self {
        Self { endgames: Some(endgames), ..self }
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
        let budget = Budget::start(self.limits());
        game.ensure_playable()?;
        let (clock, position): (_, AnyPosition) = (game.clock(), game.position().into());
        let history = History::of(game);
        Ok(position.specialize(Deepening { search: self, budget, clock, history, progress: &mut progress }))
    }

    fn limits(&self) -> Limits {
        if self.depth.is_some() { self.limits.clone() } else { self.limits.clone().or_a_second() }
    }

    fn deepest(&self) -> u32 {
        self.depth.unwrap_or(Search::MAX_DEPTH)
    }

    /// A generous guess, to size the table by.
    fn expected_nodes(&self) -> u64 {
        8_u64.saturating_pow(self.deepest() + 1).min(self.limits.nodes.unwrap_or(u64::MAX))
    }
}

struct Deepening<'a, E> {
    search: &'a mut Search<E>,
    budget: Budget,
    clock: DrawClock,
    history: History,
    progress: &'a mut dyn FnMut(&Analysis),
}

impl<E: Evaluation> Job for Deepening<'_, E> {
    type Output = Analysis;

    fn run<P: Position>(self, position: P) -> Analysis {
        let Self { search, budget, clock, history, progress } = self;
        let (table, deepest) = (TranspositionTable::for_nodes(search.expected_nodes()), search.deepest());
        let endgames = search.endgames.as_deref();
        let mut tree = Tree::new(&mut search.evaluation, endgames, table, budget, history);
        let mut found = Analysis::unsearched(position.nth_move(0));
        for depth in 1..=deepest {
            let finished = tree.search_root(&Node { position, clock, ply: 0 }, depth as i32).is_ok();
            found.nodes = tree.nodes();
            if let Some((score, line)) = tree.best_so_far()
                && (finished || found.gives_way_to(score, line))
            {
                (found.score, found.line) = (score, line.to_vec());
                endgames.inspect(|&tables| endgames::extend(&mut found, position.into(), clock, tables));
            }
            if !finished {
                break;
            }
            found.depth = depth;
            progress(&found);
            if found.covers_the_end() || tree.is_exact() {
                break;
            }
        }
        found
    }
}
