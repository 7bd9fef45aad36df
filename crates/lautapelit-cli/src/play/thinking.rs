//! The computer's part: choosing a move on a thread of its own, and judging an offer.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use lautapelit_core::{Color, Game, Move, Position};
use lautapelit_search::{Level, Search};

pub const HINT_LEVEL: Level = Level::Expert;

/// A search under way. Dropping it stops the search.
#[derive(Debug)]
pub struct Thinking {
    thread: JoinHandle<Option<Move>>,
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
    pub fn start(level: Level, game: &Game, seed: Option<u64>) -> Self {
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let (game, stop) = (game.clone(), Arc::new(AtomicBool::new(false)));
        let _stop = StopOnDrop(Arc::clone(&stop));
        Self { thread: thread::spawn(move || level.choose_until(&game, seed, stop).ok()), _stop }
    }

    pub fn is_done(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the move. A finished game has none.
    pub fn finish(self) -> Option<Move> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// The computer takes a draw when it is behind, or level after a good many moves.
pub fn accepts_draw(game: &Game, computer: Color) -> bool {
    const NODES: u64 = 5_000;
    const LONG_GAME: usize = 60;
    const HALF_A_MAN: i32 = 50;
    let Ok(best) = Search::new().nodes(NODES).run(game) else { return false };
    let score = best.score().hundredths();
    let lead = if game.position().turn() == computer { score } else { -score };
    lead < if game.moves().len() < LONG_GAME { -HALF_A_MAN } else { HALF_A_MAN }
}
