//! What can be wrong with a text.

use core::fmt;
use core::ops::Range;

use crate::{AnyPosition, IllegalMove, Move, Position, Preset, SetupError, Square, SwitchError};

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    kind: ParseErrorKind,
    span: Range<usize>,
}

error!(ParseError {
    Self { kind, .. } => "{kind}",
});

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
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text does not go on as it must. This says how it could, in English words that may change.
    Expected(&'static str),
    /// The coordinates or the number name no square of the board.
    NoSuchSquare,
    /// No preset has that name.
    UnknownPreset,
    /// No switch has that name. The preset tells which there are.
    UnknownSwitch(Preset),
    /// The switch was given before.
    RepeatedSwitch(&'static str),
    /// The switch cannot be set so.
    Switch(SwitchError),
    /// The rules cannot play the position, or a move names a square that is not played on.
    Setup(SetupError),
    /// The move is not legal in the position.
    Illegal(IllegalMove),
    /// Several captures have that start and end.
    Ambiguous(AmbiguousMove),
}

error!(ParseErrorKind {
    Self::Expected(text) => "expected {text}",
    Self::NoSuchSquare => "there is no such square on this board",
    Self::UnknownPreset => "unknown variant",
    Self::UnknownSwitch(preset) => "{preset} has no such switch",
    Self::RepeatedSwitch(switch) => "the switch {switch} is set twice",
    Self::Switch(cause) => "{cause}",
    Self::Setup(cause) => "{cause}",
    Self::Illegal(cause) => "{cause}",
    Self::Ambiguous(cause) => "{cause}",
} from Switch(SwitchError), Setup(SetupError), Illegal(IllegalMove), Ambiguous(AmbiguousMove));

/// A capture given by its start and end alone, which fit several moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AmbiguousMove {
    pub(crate) position: AnyPosition,
    pub(crate) from: Square,
    pub(crate) to: Square,
}

impl core::error::Error for AmbiguousMove {}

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
