//! The computer player.

pub mod level;
mod perfect;

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use lautapelit_core::{Color, Game, GameOver, Move, Position, Variant, Verdict};

use self::level::{Handicap, Level};
use crate::endgames::{self, Endgames, GameValues};
use crate::engine::{DEFAULT_TABLE_BYTES, Engine};
use crate::evaluation::noise::{Noise, seeded};
use crate::evaluation::patterns::weights::Weights;
use crate::exact::Search;
use crate::score::{DECIDED, TABLE_LEAD};
use crate::search::analysis::Analysis;
use crate::search::request::Request;

/// A book's draw is not enough once the opponent has erred, so it is passed over when the search finds this lead. The
/// wins that look smaller are in the book.
const BOOK_LEAD_IN_PLACING: i32 = 100;
/// Long wins look smaller, and the book would shuffle into a draw where there is something to play for.
const BOOK_LEAD_IN_SLIDING: i32 = 20;

/// A computer player: a [`Level`], an [`Engine`] with its table, and any endgame tables. Keep one for a whole game.
///
/// It is limited by work and not by time, so the same calls give the same moves on every machine.
///
/// ```
/// use std::sync::Arc;
/// use lautapelit_core::{Game, Tammi};
/// use lautapelit_search::{Computer, Level};
///
/// let (mut computer, mut game) = (Computer::new(Level::Medium), Game::new(Tammi::new()));
/// while let Ok(m) = computer.choose(&game, 7, Arc::default()) {
///     game.play(m)?;
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Computer {
    level: Level,
    engine: Engine,
    endgames: Option<Arc<dyn Endgames>>,
}

impl Computer {
    /// A player with the built-in weights, and a table that suits its level.
    #[cfg(feature = "weights")]
    pub fn new(level: Level) -> Self {
        Self::with_weights(level, Weights::built_in)
    }

    /// For the npm package alone, which loads the weights that it needs.
    #[doc(hidden)]
    pub fn with_weights(level: Level, weights: fn(Variant) -> Option<Arc<Weights>>) -> Self {
        // The lower levels use the engine only to analyse, which their own nodes do not limit.
        let bytes =
            if level.uses_weights() { 8 * level.handicap().nodes as usize } else { DEFAULT_TABLE_BYTES };
        Self::with_engine(level, Engine::with_weights(weights, bytes))
    }

    /// A player with an engine that you have set up. The levels below the master use it only to analyse.
    pub fn with_engine(level: Level, engine: Engine) -> Self {
        Self { level, engine, endgames: None }
    }

    /// How well it plays.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Its engine, to set up or to [clear](Engine::clear) before a new game.
    pub fn engine_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }

    /// Gives it endgame tables, or takes them away. The levels below the expert use them only to analyse.
    pub fn set_endgames(&mut self, endgames: Option<Arc<dyn Endgames>>) {
        self.endgames = endgames;
    }

    /// The first fault in its tables since this was last asked. It plays on without a table that fails.
    pub fn take_fault(&self) -> Option<Box<dyn Error + Send + Sync>> {
        self.endgames.as_ref()?.take_fault()
    }

    /// Chooses a move at its level. Other seeds give other games. Once another thread sets `stop`, it returns the best
    /// move so far.
    ///
    /// # Errors
    /// If the game is over.
    pub fn choose<P: Position>(
        &mut self,
        game: &Game<P>,
        seed: u64,
        stop: Arc<AtomicBool>,
    ) -> Result<Move, GameOver> {
        game.ensure_playable()?;
        let endgames = self.endgames_to_play_by();
        if let Some(endgames) = endgames.as_deref().filter(|_| self.level == Level::Perfect)
            && let Some((root, prover)) = endgames::prover(game, endgames, Arc::clone(&stop))
            && let Some(m) = perfect::choose(&root, prover, seed)
        {
            return Ok(m);
        }
        let Handicap { depth, nodes, noise } = self.level.handicap();
        let is_forced = game.position().nth_move(1).is_none();
        let request = Request::new().depth(if is_forced { 1 } else { depth }).nodes(nodes).stop_on(stop);
        let request = Request { noise: Some(Noise { seed, most: noise }), endgames, ..request };
        if !self.level.uses_weights() {
            return Ok(Search::of(request).run(game)?.best_move());
        }
        let (found, position) = (self.engine.run(game, &request)?.swap_remove(0), game.position().into());
        let lead = if game.position().in_hand(game.position().turn()) > 0 {
            BOOK_LEAD_IN_PLACING
        } else {
            BOOK_LEAD_IN_SLIDING
        };
        // The book does not tell the lengths of its wins, so only a new position is sure to be a way forward.
        let merit = |&m: &Move| {
            let key = position.play_unchecked(m).key();
            (game.positions().iter().all(|seen| seen.key() != key), seeded(key, seed))
        };
        let by_book = |holds, until| {
            self.engine
                .book_moves(&position, holds)
                .into_iter()
                .filter(|_| found.score().hundredths() < until)
                .max_by_key(merit)
        };
        Ok(by_book(Verdict::Win, DECIDED)
            .or_else(|| by_book(Verdict::Draw, lead))
            .unwrap_or(found.best_move()))
    }

    /// Searches as [`Engine::run_with_progress`] does, at full strength and with its tables.
    ///
    /// # Errors
    /// If the game is over.
    pub fn analyse<P: Position>(
        &mut self,
        game: &Game<P>,
        request: Request,
        progress: impl FnMut(&[Analysis]),
    ) -> Result<Vec<Analysis>, GameOver> {
        let endgames = self.endgames.clone().or(request.endgames);
        self.engine.run_with_progress(game, &Request { endgames, ..request }, progress)
    }

    /// The move that it would advise, with its score and line. That takes a little longer than the master's move.
    ///
    /// # Errors
    /// If the game is over.
    pub fn hint<P: Position>(&mut self, game: &Game<P>, stop: Arc<AtomicBool>) -> Result<Analysis, GameOver> {
        const NODES: u64 = 1_000_000;
        Ok(self.analyse(game, Request::new().nodes(NODES).stop_on(stop), |_| ())?.swap_remove(0))
    }

    /// The values of a game's position and moves, if it plays by tables and they have them.
    pub fn values<P: Position>(&self, game: &Game<P>, stop: Arc<AtomicBool>) -> Option<GameValues> {
        GameValues::of(game, &*self.endgames_to_play_by()?, stop)
    }

    /// Playing `side`, it takes a draw when it is behind, or level after a good many moves. Where its tables have the
    /// position, they tell which it is.
    pub fn accepts_draw<P: Position>(&self, game: &Game<P>, side: Color) -> bool {
        const NODES: u64 = 5_000;
        const LONG_GAME: usize = 60;
        const HALF_A_MAN: i32 = 50;
        let sign = if game.position().turn() == side { 1 } else { -1 };
        let most_lead = if game.moves().len() < LONG_GAME { -HALF_A_MAN } else { HALF_A_MAN };
        let by_tables = self.endgames_to_play_by().and_then(|endgames| {
            let (root, mut prover) = endgames::prover(game, &*endgames, Arc::default())?;
            Some(prover.judge(prover.children(&root)?, 1).first()?.value.leaning() as i32 * TABLE_LEAD)
        });
        let by_search = || Some(Search::new().nodes(NODES).run(game).ok()?.score().hundredths());
        game.ensure_playable().is_ok()
            && by_tables.or_else(by_search).is_some_and(|lead| sign * lead < most_lead)
    }

    fn endgames_to_play_by(&self) -> Option<Arc<dyn Endgames>> {
        self.endgames.clone().filter(|_| self.level.uses_endgames())
    }
}

#[cfg(feature = "weights")]
impl Level {
    /// The move of a new [`Computer`]. One game and seed always give the same move, and other seeds give other games.
    ///
    /// # Errors
    /// If the game is over.
    pub fn choose<P: Position>(self, game: &Game<P>, seed: u64) -> Result<Move, GameOver> {
        self.choose_until(game, seed, Arc::default())
    }

    /// As [`choose`](Self::choose), but once another thread sets `stop`, it returns the best move so far.
    ///
    /// # Errors
    /// If the game is over.
    pub fn choose_until<P: Position>(
        self,
        game: &Game<P>,
        seed: u64,
        stop: Arc<AtomicBool>,
    ) -> Result<Move, GameOver> {
        Computer::new(self).choose(game, seed, stop)
    }

    /// As [`choose_until`](Self::choose_until), with endgame tables. The levels below the expert do not look at them.
    ///
    /// # Errors
    /// If the game is over.
    pub fn choose_with_endgames<P: Position>(
        self,
        game: &Game<P>,
        seed: u64,
        stop: Arc<AtomicBool>,
        endgames: Arc<dyn Endgames>,
    ) -> Result<Move, GameOver> {
        let mut computer = Computer::new(self);
        computer.set_endgames(Some(endgames));
        computer.choose(game, seed, stop)
    }
}
