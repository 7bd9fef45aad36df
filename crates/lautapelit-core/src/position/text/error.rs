//! What can be wrong with a text.

use core::fmt;
use core::ops::Range;

use crate::board::square::Square;
use crate::position::Position;
use crate::position::any::AnyPosition;
use crate::position::illegal::IllegalMove;
use crate::rules::moves::Move;
use crate::rules::setup_error::SetupError;
use crate::rules::variant::preset::Preset;
use crate::rules::variant::switch::SwitchError;

/// A fault in the text of a variant, colour, square, position or move, and where in the text it lies.
///
/// ```
/// use lautapelit_core::Tammi;
///
/// let text = "W:Wa1,a2:Bh8";
/// let error = text.parse::<Tammi>().unwrap_err();
/// assert_eq!(error.to_string(), "a2 is a light square");
/// assert_eq!(&text[error.span()], "a2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct ParseError {
    kind: ParseErrorKind,
    span: Range<usize>,
}

impl ParseError {
    pub(crate) fn new(kind: impl Into<ParseErrorKind>, span: Range<usize>) -> Self {
        Self { kind: kind.into(), span }
    }

    /// What is wrong.
    pub const fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }

    /// The bytes at fault. It always slices the text, and is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text does not go on as it must. This says how it could, in English words that may change.
    #[error("expected {0}")]
    Expected(&'static str),
    /// The coordinates or the number name no square of the board.
    #[error("there is no such square on this board")]
    NoSuchSquare,
    /// No preset has that name.
    #[error("unknown variant")]
    UnknownPreset,
    /// No switch has that name. The preset tells which there are.
    #[error("{0} has no such switch")]
    UnknownSwitch(Preset),
    /// The switch was given before.
    #[error("the switch {0} is set twice")]
    RepeatedSwitch(&'static str),
    /// The switch cannot be set so.
    #[error(transparent)]
    Switch(#[from] SwitchError),
    /// The rules cannot play the position, or a move names a square that is not played on.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The move is not legal in the position.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// Several captures have that start and end.
    #[error(transparent)]
    Ambiguous(#[from] AmbiguousMove),
}

/// A capture given by its start and end alone, which fit several moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct AmbiguousMove {
    pub(crate) position: AnyPosition,
    pub(crate) from: Square,
    pub(crate) to: Square,
}

impl AmbiguousMove {
    /// The position that the move was tried in.
    pub const fn position(&self) -> AnyPosition {
        self.position
    }

    /// The legal moves that it could mean.
    pub fn candidates(&self) -> impl Iterator<Item = Move> + use<> {
        let Self { position, from, to } = *self;
        position.legal_moves().filter(move |m| m.is_capture() && m.from() == Some(from) && m.to() == to)
    }
}

impl fmt::Display for AmbiguousMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lead = "it could be ";
        for m in self.candidates() {
            write!(f, "{lead}{}", self.position.notate(m))?;
            lead = " or ";
        }
        Ok(())
    }
}
