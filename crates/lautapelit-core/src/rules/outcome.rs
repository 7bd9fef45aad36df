//! How games end.

use core::fmt;

use super::named::named_enums;
use crate::Color;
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

named_enums! {
    /// What ended a game. A position alone gives the first four and `Breakthrough`; the rest need a game's history.
    Reason {
        /// Draughts: the side to move has no pieces.
        NoPieces = "no-pieces",
        /// The side to move has pieces but no move.
        Blocked = "blocked",
        /// Morris: a side has fewer than three men, counting those in hand.
        TwoMen = "two-men",
        /// Morris: every point is taken, which is a draw.
        FullBoard = "full-board",
        /// A position came up too many times.
        Repetition = "repetition",
        /// Too many moves in a row made no progress.
        QuietMoves = "quiet-moves",
        /// An ending was not won within its limit of moves.
        Ending = "ending",
        /// The loser resigned.
        Resignation = "resignation",
        /// The players agreed to a draw.
        Agreement = "agreement",
        /// A side's time ran out. It is a loss, or a draw where the other side could not have won.
        Time = "time",
        /// The loser did not come, or broke the rules of the event.
        Forfeit = "forfeit",
        /// The loser left the game, or it was left and counts as a draw.
        Abandonment = "abandonment",
        /// An arbiter or a program decided the result.
        Adjudication = "adjudication",
        /// Draughts: the winner has made the first king, where that is the goal.
        Breakthrough = "breakthrough",
    }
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
}
