//! Why a text is not the protocol's.

use lautapelit_core::{SetupError, Variant};

/// Why a line, a position or a move of the Hub protocol was refused. It shows only the start of a long text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HubError {
    /// The variant is one of morris.
    #[error("the Hub protocol has only draughts, and {0} is morris")]
    NotDraughts(Variant),
    /// A value has no closing quote.
    #[error("a quote is not closed")]
    OpenQuote,
    /// A value is not a number of the kind that its name takes.
    #[error("{name} cannot be '{value:.64}'")]
    BadNumber {
        /// What stands before the `=`.
        name: String,
        /// What stands after it.
        value: String,
    },
    /// A position has a wrong letter, or too few or too many.
    #[error("a position of {0} is W or B, then {squares} of w, b, W, B and e", squares = .0.board().squares().len())]
    BadPosition(Variant),
    /// The rules cannot play a position.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A text is no legal move.
    #[error("the move '{0:.64}' is not legal")]
    IllegalMove(String),
    /// A text among a game's moves is no legal move. They count from 1.
    #[error("move {0}, '{1:.64}', is not legal")]
    IllegalGame(usize, String),
}
