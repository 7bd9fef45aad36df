//! Opponents of graded strength.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use lautapelit_core::{Game, GameOver, Move, Position};

use super::endgames::Endgames;
use super::evaluation::{Evaluation, StandardEvaluation};
use super::perfect;
use super::search::Search;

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
    /// Where it has [tables](Self::choose_with_endgames), it wins by the shortest way, holds out longest when lost, and in
    /// a draw leaves the opponent the most ways to go wrong. Elsewhere it plays as the expert does.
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
        &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Perfect];

    /// Its name, such as `"easy"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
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
            Self::Expert | Self::Perfect => Handicap { depth: Search::MAX_DEPTH, nodes: 180_000, blur: 2 },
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
        Ok(self.search(game, seed).stop_on(stop).run(game)?.best_move())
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
        if self < Self::Expert {
            return self.choose_until(game, seed, stop);
        }
        game.ensure_playable()?;
        match (self == Self::Perfect)
            .then(|| perfect::choose(&game.clone().into_any(), &*endgames, seed))
            .flatten()
        {
            Some(m) => Ok(m),
            None => Ok(self.search(game, seed).stop_on(stop).endgames(endgames).run(game)?.best_move()),
        }
    }

    fn search<P: Position>(self, game: &Game<P>, seed: u64) -> Search<Blurred> {
        let Handicap { depth, nodes, blur } = self.handicap();
        let depth = if game.position().nth_move(1).is_some() { depth } else { 1 };
        Search::with_evaluation(Blurred { seed, blur }).depth(depth).nodes(nodes)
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

/// The standard evaluation, off by an amount that the seed and the position decide.
struct Blurred {
    seed: u64,
    blur: u32,
}

impl Evaluation for Blurred {
    #[inline]
    fn evaluate<P: Position>(&mut self, position: &P) -> i32 {
        // Keys are random already, so each odd multiplier makes another hash of them.
        let multiplier = (self.seed << 1 | 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let fraction = position.key().wrapping_mul(multiplier) >> 32;
        let error = (fraction * u64::from(2 * self.blur + 1)) >> 32;
        StandardEvaluation.evaluate(position) + error as i32 - self.blur as i32
    }
}
