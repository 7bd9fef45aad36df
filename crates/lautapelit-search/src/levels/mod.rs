//! Opponents of graded strength.

mod perfect;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use lautapelit_core::{Game, GameOver, Move, Position};

use crate::best::endgames::Endgames;
use crate::best::evaluation::blur::Blur;
use crate::best::evaluation::{Evaluation, StandardEvaluation};
use crate::best::search::Search;
use crate::engine::Engine;
use crate::engine::request::Request;

/// How well the computer plays. Levels sort from the weakest.
///
/// A level displays as its name, and parses from its name or its number. It is limited by work and
/// not by time, so it plays the same on every machine. Its moves may change between releases.
///
/// ```
/// use lautapelit_core::{Game, Myllari};
/// use lautapelit_search::Level;
///
/// let level: Level = "2".parse()?;
/// assert_eq!(level, Level::Easy);
///
/// let mut game = Game::new(Myllari::new());
/// game.play(level.choose(&game, 7)?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Looks at its own move only and often misjudges it. A child can beat it.
    Beginner,
    /// Sees the reply, and sometimes gives a man away.
    Easy,
    /// Sees short combinations.
    Medium,
    /// Sees some moves ahead and makes few slips.
    Hard,
    /// The full search, as deep as its nodes reach.
    Expert,
    /// The [`Engine`], with its selective search and fitted evaluation.
    Master,
    /// Where it has [tables](Self::choose_with_endgames), it wins by the shortest way, holds out longest when lost, and in
    /// a draw leaves the opponent the most ways to go wrong. Elsewhere it plays as the master does.
    Perfect,
}

/// What holds a level back.
struct Handicap {
    depth: u32,
    nodes: u64,
    /// The most by which it misjudges a position, in hundredths of a man.
    blur: u32,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Self] =
        &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Perfect];

    /// Its name, such as `"easy"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Perfect => "perfect",
        }
    }

    /// Its place among the levels, from 1. A later release adds levels only above these.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    const fn handicap(self) -> Handicap {
        match self {
            Self::Beginner => Handicap { depth: 1, nodes: 2_000, blur: 400 },
            Self::Easy => Handicap { depth: 2, nodes: 2_000, blur: 80 },
            Self::Medium => Handicap { depth: 3, nodes: 2_000, blur: 30 },
            Self::Hard => Handicap { depth: 6, nodes: 8_000, blur: 15 },
            Self::Expert => Handicap { depth: Search::MAX_DEPTH, nodes: 180_000, blur: 2 },
            Self::Master | Self::Perfect => Handicap { depth: Search::MAX_DEPTH, nodes: 400_000, blur: 2 },
        }
    }

    /// Chooses a move. One game and seed always give the same move, and other seeds give other games.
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
        self.search(game, seed, stop, None)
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
        game.ensure_playable()?;
        let known =
            (self == Self::Perfect).then(|| perfect::choose(&game.clone().into_any(), &*endgames, seed));
        let endgames = (self >= Self::Expert).then_some(endgames);
        known.flatten().map_or_else(|| self.search(game, seed, stop, endgames), Ok)
    }

    fn search<P: Position>(
        self,
        game: &Game<P>,
        seed: u64,
        stop: Arc<AtomicBool>,
        endgames: Option<Arc<dyn Endgames>>,
    ) -> Result<Move, GameOver> {
        let Handicap { depth, nodes, blur } = self.handicap();
        let (depth, blur) =
            (if game.position().nth_move(1).is_some() { depth } else { 1 }, Blur { seed, most: blur });
        if self >= Self::Master {
            let request = Request::new().depth(depth).nodes(nodes).blur(blur).stop_on(stop);
            let request = endgames.into_iter().fold(request, Request::endgames);
            return Ok(Engine::with_table(8 * nodes as usize).run(game, &request)?[0].best_move());
        }
        let search = Search::with_evaluation(Blurred(blur)).depth(depth).nodes(nodes).stop_on(stop);
        Ok(endgames.into_iter().fold(search, Search::endgames).run(game)?.best_move())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let named =
            |level: &Self| text.eq_ignore_ascii_case(level.name()) || text.parse() == Ok(level.number());
        Self::ALL.iter().copied().find(named).ok_or(ParseLevelError)
    }
}

/// A text is neither the name nor the number of a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is 1 to {} or one of {}", Level::ALL.len(), level_names())]
#[non_exhaustive]
pub struct ParseLevelError;

fn level_names() -> String {
    Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ")
}

/// The standard evaluation, with errors.
struct Blurred(Blur);

impl Evaluation for Blurred {
    #[inline]
    fn evaluate<P: Position>(&mut self, position: &P) -> i32 {
        StandardEvaluation.evaluate(position) + self.0.of(position)
    }
}
