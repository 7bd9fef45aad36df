//! How games end.

use core::fmt;

use crate::ground::color::Color;
use crate::ground::pad::pad;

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
    pub const fn new(winner: Option<Color>, reason: Reason) -> Option<Self> {
        if reason.has_winner() == winner.is_some() { Some(Self { winner, reason }) } else { None }
    }

    pub(crate) const fn win(winner: Color, reason: Reason) -> Self {
        debug_assert!(reason.has_winner());
        Self { winner: Some(winner), reason }
    }

    pub(crate) const fn draw(reason: Reason) -> Self {
        debug_assert!(!reason.has_winner());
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

/// What ended a game. A position alone gives the first four; the rest need a game's history.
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
}

impl Reason {
    /// Whether a game that ends so is won, and not drawn.
    const fn has_winner(self) -> bool {
        match self {
            Self::NoPieces | Self::Blocked | Self::TwoMen | Self::Resignation => true,
            Self::FullBoard | Self::Repetition | Self::QuietMoves | Self::Ending | Self::Agreement => false,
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
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
