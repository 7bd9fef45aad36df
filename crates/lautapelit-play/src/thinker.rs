//! The computer's part in a session. It takes long, so a front runs it on a thread of its own.

use std::error::Error;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use lautapelit_core::{AnyPosition, Color, Game, GameOver, Move, Position, Square};
use lautapelit_search::{Analysis, Computer, GameValue, Level, Request};

use crate::{Stage, Turn};

/// What a [`Session`](crate::Session) asks.
#[derive(Clone, Debug)]
pub enum Question {
    /// The computer's move.
    Move(Game, Level),
    /// A good way to go on with a turn.
    Hint(Game, Turn),
    /// A move that the solution of a problem gives.
    Known(AnyPosition, Move),
}

/// An offer of a draw to the computer.
#[derive(Clone, Debug)]
pub struct DrawOffer {
    pub(crate) game: Game,
    pub(crate) level: Level,
    pub(crate) side: Color,
}

/// The answer to a [`Question`].
#[derive(Clone, Debug)]
pub struct Thought {
    /// The move.
    pub choice: Move,
    /// The squares to touch.
    pub path: Vec<Square>,
    /// A hint's score and line.
    pub analysis: Option<Analysis>,
    /// For a hint or the perfect player: each move with its value and the best first, if the tables have the position.
    pub values: Vec<(Move, GameValue)>,
    /// Whether the perfect player had to search.
    pub lacks_tables: bool,
    /// Why a table could not be used.
    pub fault: Option<Arc<dyn Error + Send + Sync>>,
}

impl Thought {
    /// A move, and nothing more of it.
    pub fn of(position: &AnyPosition, choice: Move) -> Self {
        let path = position.path(choice).to_vec();
        Self { choice, path, analysis: None, values: Vec::new(), lacks_tables: false, fault: None }
    }
}

/// The computers of one game.
pub struct Thinker {
    new_computer: Box<dyn Fn(Level) -> Computer + Send>,
    /// Each side's is kept from move to move. A hint takes another, so that asking for one changes nobody's moves.
    seats: [Option<Computer>; 2],
}

impl Thinker {
    /// The function gives a computer its weights and tables.
    pub fn new(new_computer: impl Fn(Level) -> Computer + Send + 'static) -> Self {
        Self { new_computer: Box::new(new_computer), seats: [None, None] }
    }

    /// Once `stop` is set, it gives the best move so far.
    ///
    /// # Errors
    /// If the game is over.
    pub fn think(
        &mut self,
        question: &Question,
        seed: u64,
        stop: Arc<AtomicBool>,
    ) -> Result<Thought, GameOver> {
        match question {
            Question::Known(position, m) => Ok(Thought::of(position, *m)),
            Question::Hint(game, turn) => self.hint(game, turn, stop),
            Question::Move(game, level) => {
                let seat = &mut self.seats[game.position().turn() as usize];
                seat.take_if(|computer| computer.level() != *level);
                let computer = seat.get_or_insert_with(|| (self.new_computer)(*level));
                let choice = computer.choose(game, seed, Arc::clone(&stop))?;
                let values = (*level == Level::Perfect).then(|| values(computer, game, stop));
                Ok(Thought {
                    lacks_tables: values.as_ref().is_some_and(Vec::is_empty),
                    values: values.unwrap_or_default(),
                    fault: computer.take_fault().map(Arc::from),
                    ..Thought::of(&game.position(), choice)
                })
            }
        }
    }

    /// Whether the computer takes a draw.
    pub fn accepts(&self, DrawOffer { game, level, side }: &DrawOffer) -> bool {
        (self.new_computer)(*level).accepts_draw(game, *side)
    }

    fn hint(&self, game: &Game, turn: &Turn, stop: Arc<AtomicBool>) -> Result<Thought, GameOver> {
        const NODES: u64 = 2_000_000;
        let mut computer = (self.new_computer)(Level::Master);
        // A piece that has only been picked up can still be put down.
        let ways = if turn.steps().is_empty() || Stage::of(turn) == Stage::Land {
            Vec::new()
        } else {
            ways_on(turn)
        };
        let way = |found: &Analysis| ways.iter().find(|(m, _)| *m == found.best_move());
        let found = match ways.is_empty() {
            true => Some(computer.hint(game, Arc::clone(&stop))?),
            false => {
                let request = Request::new().nodes(NODES).lines(usize::MAX).stop_on(Arc::clone(&stop));
                computer.analyse(game, request, |_| ())?.into_iter().find(|found| way(found).is_some())
            }
        };
        let way = found.as_ref().map_or(ways.first(), way);
        let choice = way.map(|&(m, _)| m).or(found.as_ref().map(Analysis::best_move));
        let thought = Thought::of(&game.position(), choice.unwrap_or_else(|| ways[0].0));
        Ok(Thought {
            path: way.map_or(thought.path, |(_, path)| path.clone()),
            analysis: found,
            values: values(&computer, game, stop),
            fault: computer.take_fault().map(Arc::from),
            ..thought
        })
    }
}

impl fmt::Debug for Thinker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thinker").field("seats", &self.seats).finish_non_exhaustive()
    }
}

fn values(computer: &Computer, game: &Game, stop: Arc<AtomicBool>) -> Vec<(Move, GameValue)> {
    computer.values(game, stop).map(|values| values.moves).unwrap_or_default()
}

/// The moves that a begun turn can become, each with its squares. Some rules give thousands, of which these are the first.
fn ways_on(turn: &Turn) -> Vec<(Move, Vec<Square>)> {
    const MOST: usize = 256;
    let (mut waiting, mut ways) = (vec![*turn], Vec::new());
    while let Some(turn) = waiting.pop().filter(|_| ways.len() < MOST) {
        ways.extend(turn.finished().map(|m| (m, turn.steps().to_vec())));
        waiting.extend(turn.next_steps().iter().filter_map(|square| {
            let mut further = turn;
            further.step(square).ok().map(|_| further)
        }));
    }
    ways
}
