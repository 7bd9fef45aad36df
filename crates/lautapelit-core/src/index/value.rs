//! What an endgame table says of a position.

use core::cmp::Ordering;
use core::fmt;

use crate::board::pad::pad;
use crate::{Color, Outcome, Position};

/// How a game ends for the side to move if both play perfectly. The greater value is the better one.
///
/// It ignores the draws that need history, such as repetition and the limit on quiet moves.
///
/// ```
/// use lautapelit_core::TableValue;
///
/// assert_eq!(TableValue::Loss(Some(24)).one_ply_earlier().to_string(), "win in 25 plies");
/// assert!(TableValue::Win(Some(3)) > TableValue::Win(Some(25)));
/// assert!(TableValue::Loss(Some(4)) < TableValue::Loss(Some(24)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TableValue {
    /// It wins, in so many plies if the table tells.
    Win(Option<u16>),
    /// Neither side can force a win.
    Draw,
    /// It loses, in so many plies if the table tells.
    Loss(Option<u16>),
}

impl TableValue {
    /// The value of a position in which the game has ended.
    pub fn if_over(position: &impl Position) -> Option<Self> {
        Some(Self::of_outcome(position.outcome()?, position.turn()))
    }

    /// The value of a finished game for one side.
    pub fn of_outcome(outcome: Outcome, side: Color) -> Self {
        match outcome.winner() {
            Some(winner) if winner == side => Self::Win(Some(0)),
            Some(_) => Self::Loss(Some(0)),
            None => Self::Draw,
        }
    }

    /// The value of a move that leads to a position of this value.
    #[must_use]
    pub fn one_ply_earlier(self) -> Self {
        let plies = self.plies().map(|plies| plies.saturating_add(1));
        match self {
            Self::Win(_) => Self::Loss(plies),
            Self::Draw => Self::Draw,
            Self::Loss(_) => Self::Win(plies),
        }
    }

    /// Win, draw or loss.
    pub const fn verdict(self) -> Verdict {
        match self {
            Self::Win(_) => Verdict::Win,
            Self::Draw => Verdict::Draw,
            Self::Loss(_) => Verdict::Loss,
        }
    }

    /// The plies to the end of the game, when the winner hurries and the loser holds out. A move's value counts the
    /// move itself. It is `None` in a draw, and from a table that has only verdicts.
    pub const fn plies(self) -> Option<u16> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => plies,
            Self::Draw => None,
        }
    }
}

impl Ord for TableValue {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |value: &Self| {
            let length = value.plies().map_or(i32::MAX, i32::from);
            (value.verdict(), if value.verdict() == Verdict::Win { -length } else { length })
        };
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for TableValue {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `draw`, `win`, or `win in 25 plies`.
impl fmt::Display for TableValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.verdict().name();
        pad(f, &|out| match self.plies() {
            None => out.write_str(name),
            Some(1) => write!(out, "{name} in 1 ply"),
            Some(plies) => write!(out, "{name} in {plies} plies"),
        })
    }
}

/// A [`TableValue`] without its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// The opponent can force a win.
    Loss = -1,
    /// Neither side can force a win.
    Draw,
    /// This side can force a win.
    Win,
}

impl Verdict {
    /// `"win"`, `"draw"` or `"loss"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }
}
