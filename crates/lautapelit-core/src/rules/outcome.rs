//! How games end.

use core::fmt;

use crate::board::color::Color;
use crate::board::pad::pad;

/// The end of a game: who won, if anyone, and why.
///
/// ```
/// use lautapelit_core::{Color, Position, Reason, Tammi};
///
/// let outcome = "B:Wc3:B".parse::<Tammi>()?.outcome().unwrap();
/// assert_eq!((outcome.winner(), outcome.reason()), (Some(Color::White), Reason::NoPieces));
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    winner: Option<Color>,
    reason: Reason,
}

impl Outcome {
    /// An outcome from its parts, or `None` if the reason is a draw's and there is a winner, or the reverse.
    /// [`Time`](Reason::Time), [`Abandonment`](Reason::Abandonment) and [`Adjudication`](Reason::Adjudication) go with either.
    pub const fn new(winner: Option<Color>, reason: Reason) -> Option<Self> {
        if reason.allows(winner) { Some(Self { winner, reason }) } else { None }
    }

    pub(crate) const fn win(winner: Color, reason: Reason) -> Self {
        debug_assert!(reason.allows(Some(winner)));
        Self { winner: Some(winner), reason }
    }

    pub(crate) const fn draw(reason: Reason) -> Self {
        debug_assert!(reason.allows(None));
        Self { winner: None, reason }
    }

    /// The winner, or `None` for a draw.
    pub const fn winner(self) -> Option<Color> {
        self.winner
    }

    /// What ended the game.
    pub const fn reason(self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|out| match self.winner {
            Some(winner) => write!(out, "{winner} wins ({})", self.reason),
            None => write!(out, "draw ({})", self.reason),
        })
    }
}

/// What ended a game. A position alone gives the first four and `Breakthrough`; the rest need a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Draughts: the side to move has no pieces.
    NoPieces,
    /// The side to move has pieces but no move.
    Blocked,
    /// Morris: a side has fewer than three men, counting those in hand.
    TwoMen,
    /// Morris: every point is taken, which is a draw.
    FullBoard,
    /// A position came up too many times.
    Repetition,
    /// Too many moves in a row made no progress.
    QuietMoves,
    /// An ending was not won within its limit of moves.
    Ending,
    /// The loser resigned.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// A side's time ran out. It is a loss, or a draw where the other side could not have won.
    Time,
    /// The loser did not come, or broke the rules of the event.
    Forfeit,
    /// The loser left the game, or it was left and counts as a draw.
    Abandonment,
    /// An arbiter or a program decided the result.
    Adjudication,
    /// Draughts: the winner has made the first king, where that is the goal.
    Breakthrough,
}

impl Reason {
    /// Whether a game that ends so can have this winner, or none.
    const fn allows(self, winner: Option<Color>) -> bool {
        match self {
            Self::NoPieces
            | Self::Blocked
            | Self::TwoMen
            | Self::Breakthrough
            | Self::Resignation
            | Self::Forfeit => winner.is_some(),
            Self::FullBoard | Self::Repetition | Self::QuietMoves | Self::Ending | Self::Agreement => {
                winner.is_none()
            }
            Self::Time | Self::Abandonment | Self::Adjudication => true,
        }
    }

    /// Whether people declare this end, as they do a resignation. Any other follows from the moves.
    pub const fn is_declared(self) -> bool {
        match self {
            Self::NoPieces | Self::Blocked | Self::TwoMen | Self::FullBoard | Self::Breakthrough => false,
            Self::Repetition | Self::QuietMoves | Self::Ending => false,
            Self::Resignation | Self::Agreement | Self::Time => true,
            Self::Forfeit | Self::Abandonment | Self::Adjudication => true,
        }
    }

    /// Its name in JSON and serde text, such as `"no-pieces"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoPieces => "no-pieces",
            Self::Blocked => "blocked",
            Self::TwoMen => "two-men",
            Self::FullBoard => "full-board",
            Self::Repetition => "repetition",
            Self::QuietMoves => "quiet-moves",
            Self::Ending => "ending",
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Time => "time",
            Self::Forfeit => "forfeit",
            Self::Abandonment => "abandonment",
            Self::Adjudication => "adjudication",
            Self::Breakthrough => "breakthrough",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
