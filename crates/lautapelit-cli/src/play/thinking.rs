//! The computer's part: choosing a move on a thread of its own, and judging an offer.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use lautapelit_core::{Color, Game, Move, Position};
use lautapelit_play::Prober;
use lautapelit_search::{Level, Search};
use lautapelit_tables::{TableError, Tables, Value, Verdict};

pub const HINT_LEVEL: Level = Level::Perfect;

/// What came of a search.
#[derive(Debug)]
pub struct Thought {
    pub choice: Move,
    /// Each move with its value and the best first, if the level uses tables and they have the position.
    pub values: Vec<(Move, Value)>,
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
    pub fn start(level: Level, game: &Game, seed: Option<u64>, tables: Option<Arc<Tables>>) -> Self {
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let (game, stop) = (game.clone(), Arc::new(AtomicBool::new(false)));
        let _stop = StopOnDrop(Arc::clone(&stop));
        Self { thread: thread::spawn(move || think(level, &game, seed, stop, tables)), _stop }
    }

    pub fn is_done(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the move. A finished game has none.
    pub fn finish(self) -> Option<Thought> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn think(
    level: Level,
    game: &Game,
    seed: u64,
    stop: Arc<AtomicBool>,
    tables: Option<Arc<Tables>>,
) -> Option<Thought> {
    let Some(tables) = tables.filter(|_| level >= Level::Expert) else {
        return Some(Thought {
            choice: level.choose_until(game, seed, stop).ok()?,
            values: Vec::new(),
            fault: None,
        });
    };
    let prober = Arc::new(Prober::new(Arc::clone(&tables), &game.position(), Arc::clone(&stop)));
    let choice = level.choose_with_endgames(game, seed, stop, prober.clone()).ok()?;
    Some(Thought {
        choice,
        values: tables.moves(&game.position()).unwrap_or_default(),
        fault: prober.take_fault(),
    })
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
