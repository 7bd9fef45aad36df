//! Opponents of graded strength.

use std::fmt;
use std::str::FromStr;

use crate::search::node::MAX_DEPTH;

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
    /// The exact search, as deep as its nodes reach.
    Expert,
    /// The [`Engine`](crate::Engine), with its selective search, its trained evaluation and any book.
    Master,
    /// Where it has [tables](crate::Computer::set_endgames), it wins by the shortest way, holds out longest when lost, and in
    /// a draw leaves the opponent the most ways to go wrong. Elsewhere it plays as the master does.
    Perfect,
}

/// What holds a level back.
pub(super) struct Handicap {
    pub depth: u32,
    pub nodes: u64,
    /// The most by which it misjudges a position, in hundredths of a man.
    pub noise: u32,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Self] =
        &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Perfect];

    /// Its name, such as `"easy"`.
    pub const fn name(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert", "master", "perfect"][self as usize]
    }

    /// Its place among the levels, from 1. A later release adds levels only above these.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Whether it looks at endgame tables, as the expert and those above it do.
    pub fn uses_endgames(self) -> bool {
        self >= Self::Expert
    }

    /// Whether it plays with the engine's weights, as the master and those above it do.
    pub fn uses_weights(self) -> bool {
        self >= Self::Master
    }

    pub(super) const fn handicap(self) -> Handicap {
        match self {
            Self::Beginner => Handicap { depth: 1, nodes: 2_000, noise: 400 },
            Self::Easy => Handicap { depth: 2, nodes: 2_000, noise: 80 },
            Self::Medium => Handicap { depth: 3, nodes: 2_000, noise: 30 },
            Self::Hard => Handicap { depth: 6, nodes: 8_000, noise: 15 },
            Self::Expert => Handicap { depth: MAX_DEPTH, nodes: 180_000, noise: 2 },
            Self::Master | Self::Perfect => Handicap { depth: MAX_DEPTH, nodes: 400_000, noise: 2 },
        }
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
