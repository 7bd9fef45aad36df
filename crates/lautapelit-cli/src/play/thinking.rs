//! The computer's part: choosing a move on a thread of its own, and judging an offer.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use lautapelit_core::{Color, Game, Move, Position};
use lautapelit_search::{Analysis, Engine, Level, Request, Search};
use lautapelit_tables::{Prober, TableError, TableValue, Tables, Verdict};

/// A hint is limited by work, as the levels are, and so is the same on every machine.
const HINT_NODES: u64 = 1_000_000;

/// What came of a search.
#[derive(Debug)]
pub struct Thought {
    pub choice: Move,
    /// A hint's score and line.
    pub analysis: Option<Analysis>,
    /// Each move with its value and the best first, if the level uses tables and they have the position.
    pub values: Vec<(Move, TableValue)>,
    pub fault: Option<TableError>,
}

/// A search under way. Dropping it stops the search.
#[derive(Debug)]
pub struct Thinking {
    thread: JoinHandle<Option<Thought>>,
    _stop: StopOnDrop,
}

#[derive(Debug)]
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Thinking {
    pub fn choice(level: Level, game: Game, seed: Option<u64>, tables: Option<Arc<Tables>>) -> Self {
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        Self::start(game, tables.filter(|_| level >= Level::Expert), move |game, stop, prober| {
            let choice = match prober {
                Some(prober) => level.choose_with_endgames(game, seed, stop, prober),
                None => level.choose_until(game, seed, stop),
            };
            Some((choice.ok()?, None))
        })
    }

    pub fn hint(game: Game, tables: Option<Arc<Tables>>) -> Self {
        Self::start(game, tables, |game, stop, prober| {
            let request = Request::new().nodes(HINT_NODES).stop_on(stop);
            let request = prober.into_iter().fold(request, |request, prober| request.endgames(prober));
            let best = Engine::new().run(game, &request).ok()?.swap_remove(0);
            Some((best.best_move(), Some(best)))
        })
    }

    fn start<F>(game: Game, tables: Option<Arc<Tables>>, search: F) -> Self
    where
        F: FnOnce(&Game, Arc<AtomicBool>, Option<Arc<Prober>>) -> Option<(Move, Option<Analysis>)>
            + Send
            + 'static,
    {
        let (position, stop) = (game.position(), Arc::new(AtomicBool::new(false)));
        let _stop = StopOnDrop(Arc::clone(&stop));
        let think = move || {
            let unbuilt =
                tables.as_ref().and_then(|tables| tables.build_if_small(&position, Arc::clone(&stop)).err());
            let prober = tables.clone().map(|tables| Arc::new(Prober::new(tables, position.variant())));
            let (choice, analysis) = search(&game, stop, prober.clone())?;
            let values = tables.and_then(|tables| tables.moves(&position).ok()).unwrap_or_default();
            Some(Thought { choice, analysis, values, fault: unbuilt.or_else(|| prober?.take_fault()) })
        };
        Self { thread: thread::spawn(think), _stop }
    }

    pub fn is_done(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the move. A finished game has none.
    pub fn finish(self) -> Option<Thought> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// The computer takes a draw when it is behind, or level after a good many moves, but never in a game that its tables
/// say it has won.
pub fn accepts_draw(game: &Game, computer: Color, tables: Option<&Tables>) -> bool {
    const NODES: u64 = 5_000;
    const LONG_GAME: usize = 60;
    const HALF_A_MAN: i32 = 50;
    let won = if game.position().turn() == computer { Verdict::Win } else { Verdict::Loss };
    if tables.is_some_and(|tables| tables.probe(&game.position()).is_ok_and(|value| value.verdict() == won)) {
        return false;
    }
    let Ok(best) = Search::new().nodes(NODES).run(game) else { return false };
    let score = best.score().hundredths();
    let lead = if game.position().turn() == computer { score } else { -score };
    lead < if game.moves().len() < LONG_GAME { -HALF_A_MAN } else { HALF_A_MAN }
}
