//! What a table says of a position.

use std::cmp::Ordering;
use std::fmt;

use lautapelit_core::{Position, Variant};

use crate::code::{self, Code};

/// How a game ends for one side when both play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// The opponent can force a win.
    Loss,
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

/// The worth of a position or a move to the side whose turn it is. The greater value is the better one.
///
/// It ignores the draws that need history, such as repetition and the limit on quiet moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    verdict: Verdict,
    plies: Option<u16>,
}

impl Value {
    pub(crate) const DRAW: Self = Self { verdict: Verdict::Draw, plies: None };

    /// The value of a position in which the game has ended.
    pub(crate) fn if_over(position: &impl Position) -> Option<Self> {
        Some(position.outcome()?.winner().map_or(Self::DRAW, |winner| Self {
            verdict: if winner == position.turn() { Verdict::Win } else { Verdict::Loss },
            plies: Some(0),
        }))
    }

    pub(crate) fn from_code(code: Code, variant: Variant, form: Form) -> Self {
        let verdict = if code::is_loss(code) { Verdict::Loss } else { Verdict::Win };
        let decided = Self { verdict, plies: code.checked_sub(code::over(variant)) };
        if code == code::DRAW { Self::DRAW } else { decided.in_form(form) }
    }

    pub(crate) fn in_form(self, form: Form) -> Self {
        Self { plies: self.plies.filter(|_| form == Form::Distances), ..self }
    }

    /// The value of a move that leads to a position of this value.
    pub(crate) fn one_ply_earlier(self) -> Self {
        let verdict = match self.verdict {
            Verdict::Loss => Verdict::Win,
            Verdict::Draw => Verdict::Draw,
            Verdict::Win => Verdict::Loss,
        };
        Self { verdict, plies: self.plies.map(|plies| plies.saturating_add(1)) }
    }

    /// Win, draw or loss.
    pub const fn verdict(self) -> Verdict {
        self.verdict
    }

    /// The plies to the end of the game, when the winner hurries and the loser holds out. A move's value
    /// counts the move itself. It is `None` in a draw, and from a table of [`Form::Verdicts`].
    pub const fn plies(self) -> Option<u16> {
        self.plies
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        let length = |value: &Self| value.plies.map_or(u32::MAX, u32::from);
        let longer = length(self).cmp(&length(other));
        self.verdict.cmp(&other.verdict).then(if self.verdict == Verdict::Win {
            longer.reverse()
        } else {
            longer
        })
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `draw`, `win`, or `win in 25 plies`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.verdict.name();
        match self.plies {
            None => f.pad(name),
            Some(1) => f.pad(&format!("{name} in 1 ply")),
            Some(plies) => f.pad(&format!("{name} in {plies} plies")),
        }
    }
}

/// How much a table says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// The verdict and the plies to the end. Its files end in `.dtw`.
    #[default]
    Distances,
    /// Win, draw or loss only, in much smaller files that end in `.wdl`.
    Verdicts,
}

impl Form {
    pub(crate) const fn extension(self) -> &'static str {
        match self {
            Self::Distances => "dtw",
            Self::Verdicts => "wdl",
        }
    }
}
