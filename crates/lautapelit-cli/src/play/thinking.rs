//! The computer's move or a hint, found on a thread of its own.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use lautapelit_core::{Color, Game, GameOver, Move, Position};
use lautapelit_search::{Analysis, Computer, Engine, GameValue, Level, StopOnDrop};
use lautapelit_tables::{Prober, Tables};

use crate::flags::tables::endgames;

type MaybeTables = Option<Arc<Tables>>;

/// What came of a search.
#[derive(Debug)]
pub struct Thought {
    pub choice: Move,
    /// A hint's score and line.
    pub analysis: Option<Analysis>,
    /// For a hint or the perfect player: each move with its value and the best first, if the tables have the position.
    pub values: Vec<(Move, GameValue)>,
    pub fault: Option<Box<dyn Error + Send + Sync>>,
    /// It is from the solution of a problem.
    pub is_known: bool,
}

/// Where a side's computer is kept from move to move. A search holds it while it runs.
pub type Seat = Arc<Mutex<Option<Computer>>>;

/// A search under way. Dropping it stops the search.
#[derive(Debug)]
pub struct Thinking {
    thread: JoinHandle<Result<Thought, GameOver>>,
    _stop: StopOnDrop,
}

impl Thinking {
    pub fn choice(seat: Seat, level: Level, game: Game, seed: Option<u64>, tables: MaybeTables) -> Self {
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        Self::start(move |stop| {
            let mut seat = seat.lock().unwrap_or_else(PoisonError::into_inner);
            seat.take_if(|computer| computer.level() != level);
            let computer = seat.get_or_insert_with(|| with_tables(Computer::new(level), &tables));
            let choice = computer.choose(&game, seed, Arc::clone(&stop))?;
            let values = if level == Level::Perfect { values(computer, &game, stop) } else { Vec::new() };
            Ok(Thought { choice, analysis: None, values, fault: computer.take_fault(), is_known: false })
        })
    }

    /// A move that needs no search.
    pub fn known(choice: Move) -> Self {
        Self::start(move |_| {
            Ok(Thought { choice, analysis: None, values: Vec::new(), fault: None, is_known: true })
        })
    }

    /// Another computer gives it, so that asking for one does not change the opponent's moves.
    pub fn hint(game: Game, tables: MaybeTables) -> Self {
        Self::start(move |stop| {
            let mut computer = with_tables(Computer::with_engine(Level::Master, Engine::new()), &tables);
            let best = computer.hint(&game, Arc::clone(&stop))?;
            let (values, fault) = (values(&computer, &game, stop), computer.take_fault());
            Ok(Thought { choice: best.best_move(), analysis: Some(best), values, fault, is_known: false })
        })
    }

    fn start(search: impl FnOnce(Arc<AtomicBool>) -> Result<Thought, GameOver> + Send + 'static) -> Self {
        let _stop = StopOnDrop::default();
        let flag = _stop.flag();
        Self { thread: thread::spawn(|| search(flag)), _stop }
    }

    pub fn is_done(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the move. A finished game has none.
    pub fn finish(self) -> Option<Thought> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).ok()
    }
}

fn with_tables(mut computer: Computer, tables: &MaybeTables) -> Computer {
    computer.set_endgames(Some(endgames(tables.clone().map(Prober::building))));
    computer
}

fn values(computer: &Computer, game: &Game, stop: Arc<AtomicBool>) -> Vec<(Move, GameValue)> {
    computer.values(game, stop).map(|values| values.moves).unwrap_or_default()
}

/// The answer comes at once, so it waits neither for a search that holds the seat nor for tables to be written.
pub fn accepts_draw(level: Level, game: &Game, side: Color, tables: MaybeTables) -> bool {
    let mut computer = Computer::new(level);
    computer
        .set_endgames(Some(endgames(tables.map(|tables| Prober::new(tables, game.position().variant())))));
    computer.accepts_draw(game, side)
}
