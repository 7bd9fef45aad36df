//! What an ending is worth under the rules of its own game.

use std::cmp::Ordering;
use std::fmt;

use lautapelit_core::{TableValue, Verdict};

/// How a game ends for the side to move if both play perfectly, with its draw rules and the counts and repetitions that
/// it has so far. The greater value is the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameValue {
    /// No draw rule can change this.
    Settled(TableValue),
    /// The tables call it won, but it is not known whether a draw rule comes first.
    WinOrDraw,
    /// The tables call it lost, but it is not known whether a draw rule comes first.
    LossOrDraw,
}

impl GameValue {
    pub(crate) const DRAW: Self = Self::Settled(TableValue::Draw);

    /// `"win"`, `"win-or-draw"`, `"draw"`, `"loss-or-draw"` or `"loss"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Settled(value) => value.verdict().name(),
            Self::WinOrDraw => "win-or-draw",
            Self::LossOrDraw => "loss-or-draw",
        }
    }

    /// The value, if no draw rule can change it.
    pub const fn settled(self) -> Option<TableValue> {
        if let Self::Settled(value) = self { Some(value) } else { None }
    }

    /// The plies of a settled win or loss, if the tables have them.
    pub fn plies(self) -> Option<u16> {
        self.settled()?.plies()
    }

    /// The value of a move that leads to a position of this value.
    #[must_use]
    pub fn one_ply_earlier(self) -> Self {
        match self {
            Self::Settled(value) => Self::Settled(value.one_ply_earlier()),
            Self::WinOrDraw => Self::LossOrDraw,
            Self::LossOrDraw => Self::WinOrDraw,
        }
    }

    /// The side that it leans to.
    pub(crate) const fn leaning(self) -> Verdict {
        match self {
            Self::Settled(value) => value.verdict(),
            Self::WinOrDraw => Verdict::Win,
            Self::LossOrDraw => Verdict::Loss,
        }
    }
}

impl Ord for GameValue {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |value: &Self| {
            (value.leaning() as i32 * if value.settled().is_some() { 2 } else { 1 }, value.settled())
        };
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for GameValue {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `win in 25 plies`, or `win or draw`.
impl fmt::Display for GameValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settled(value) => value.fmt(f),
            _ => f.pad(&self.name().replace('-', " ")),
        }
    }
}
