//! The engine as a reviewer uses it.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lautapelit_core::{Color, Game, Move, Position, Variant};
use lautapelit_records::Record;
use lautapelit_search::{Analysis, Computer, GameValue, Request, WeightsError};

use super::effort::Effort;
use super::value::{Line, Outlook, Value};
use super::{Review, ReviewedMove, judging, unreviewed};

pub(super) type Result<T> = std::result::Result<T, ReviewError>;

/// Why a game was not reviewed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// Its flag was set.
    #[error("the review was stopped")]
    Stopped,
    /// The engine's own weights do not suit the game.
    #[error(transparent)]
    Weights(#[from] WeightsError),
    /// An endgame table could not be read.
    #[error(transparent)]
    Tables(Box<dyn Error + Send + Sync>),
}

/// Reviews games and finds their puzzles. Unless its effort has a limit on time, a game always gets the same review.
#[derive(Debug)]
pub struct Reviewer {
    computer: Computer,
    effort: Effort,
    method: String,
    pub(super) stop: Arc<AtomicBool>,
    /// The hundredths of a man in one unit of the log of the odds, in the game at hand.
    scale: f64,
}

/// The best lines of a position, from the best. A finished game has none.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub lines: Vec<Line>,
    pub best: Outlook,
    pub nodes: u64,
}

impl Reviewer {
    /// One that uses a computer's engine, and its tables if it is of a level that does.
    pub fn new(computer: Computer, effort: Effort) -> Self {
        Self { computer, effort, method: effort.to_string(), stop: Arc::default(), scale: 1.0 }
    }

    /// How it reviews, in a few words that it writes into each game. At first that is its effort.
    pub fn method(&self) -> &str {
        &self.method
    }

    /// Adds to those words, to tell of tables or weights. Only letters, digits, dots and spaces are kept.
    pub fn add_to_method(&mut self, words: &str) {
        let is_kept = |c: char| c.is_alphanumeric() || c == '.';
        words
            .split(|c| !is_kept(c))
            .filter(|word| !word.is_empty())
            .for_each(|word| self.method.extend([" ", word]));
    }

    /// Makes it give up once another thread sets `stop`.
    pub fn stop_on(&mut self, stop: Arc<AtomicBool>) {
        self.stop = stop;
    }

    /// Judges each move of the main line. It calls `progress` with the number of moves that it has been through.
    ///
    /// # Errors
    /// If it is stopped, or its weights or tables fail.
    pub fn review(&mut self, record: &Record, mut progress: impl FnMut(usize)) -> Result<Review> {
        self.review_with(record, &mut progress)
    }

    fn review_with(&mut self, record: &Record, progress: &mut dyn FnMut(usize)) -> Result<Review> {
        self.begin(record.variant())?;
        let (mut moves, mut done) = (unreviewed(record), 0);
        let mut end = moves.len();
        for game in stretches(&moves).into_iter().rev() {
            let stretch = end - game.moves().len()..end;
            end = stretch.start;
            judging::judge(self, game, &mut moves[stretch], &mut || {
                done += 1;
                progress(done);
            })?;
        }
        Ok(Review { moves, method: self.method.clone() })
    }

    /// Forgets other games, so that their order changes nothing.
    pub(super) fn begin(&mut self, variant: Variant) -> Result<()> {
        let engine = self.computer.engine_mut();
        engine.clear();
        self.scale = engine.scale(variant).into();
        Ok(engine.check_weights(variant)?)
    }

    /// The points out of 1 that a side can expect. Losing a man matters in a level game, and hardly in a decided one.
    pub(super) fn points(&self, value: Value, side: Color) -> f64 {
        1.0 / (1.0 + (-f64::from(value.rank(side)) / self.scale).exp())
    }

    pub(super) fn first_look(&mut self, game: &Game, lines: usize) -> Result<Found> {
        self.search(game, self.effort.first_look().lines(lines))
    }

    /// The two best lines, by a search several times as long as one of so many nodes.
    pub(super) fn second_look(&mut self, game: &Game, nodes: u64) -> Result<Found> {
        self.search(game, Effort::second_look(nodes).lines(2))
    }

    /// A move's line, by a second look at the position after it.
    pub(super) fn second_look_after(&mut self, game: &Game, m: Move, nodes: u64) -> Result<Line> {
        let mut game = game.clone();
        let is_played = game.play(m).is_ok();
        debug_assert!(is_played);
        Ok(Line::through(m, &self.search(&game, Effort::second_look(nodes))?.best))
    }

    /// Each move's value under the game's own rules, the best first, if the tables have them.
    pub(super) fn table_values(&self, game: &Game) -> Option<Vec<(Move, GameValue)>> {
        Some(self.computer.values(game, Arc::clone(&self.stop))?.moves).filter(|moves| !moves.is_empty())
    }

    fn search(&mut self, game: &Game, request: Request) -> Result<Found> {
        let found = self.computer.analyse(game, request.stop_on(Arc::clone(&self.stop)), |_| ());
        if self.stop.load(Ordering::Relaxed) {
            return Err(ReviewError::Stopped);
        }
        self.computer.take_fault().map_or(Ok(()), |fault| Err(ReviewError::Tables(fault)))?;
        let line = |found: &Analysis| Line {
            moves: found.line().to_vec(),
            value: Value::of_score(found.score(), game.position().turn()).earlier(-1),
        };
        Ok(match found {
            Ok(found) => Found {
                lines: found.iter().map(line).collect(),
                best: line(&found[0]).into(),
                nodes: found[0].nodes(),
            },
            Err(over) => {
                let best = Outlook { value: Value::of_outcome(over.outcome()), moves: Vec::new() };
                Found { lines: Vec::new(), best, nodes: 0 }
            }
        })
    }
}

/// The main line as games. A set-up begins another, and so does a move after a draw that the players did not claim.
fn stretches(moves: &[ReviewedMove]) -> Vec<Game> {
    let mut games: Vec<Game> = Vec::new();
    for &ReviewedMove { position, played, .. } in moves {
        let goes_on = |game: &mut Game| game.position() == position && game.outcome().is_none();
        let mut game = games.pop_if(goes_on).unwrap_or_else(|| Game::new(position));
        // A set-up may be a draw by the rules before any move.
        game.waive_draw();
        let is_played = game.play(played).is_ok();
        debug_assert!(is_played);
        games.push(game);
    }
    games
}
