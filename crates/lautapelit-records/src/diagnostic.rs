//! Errors and warnings, with their place in the file.

use std::fmt::Display;

use lautapelit_core::{ParseErrorKind, Variant};

/// An error or warning about one game. It displays as its message, in English, which is safe to
/// print on a terminal.
///
/// ```
/// use lautapelit_records::{DiagnosticKind, Reader};
///
/// let text = "[GameType \"25\"]\n1. c3-d4 f6-e5 2. a3-b4 *";
/// let error = Reader::new(text.as_bytes()).next().unwrap()?.into_record().unwrap_err();
/// assert_eq!(error.kind(), DiagnosticKind::IllegalMove);
/// assert_eq!((error.game(), error.line(), error.column(), error.ply()), (1, 2, 19, Some(3)));
/// assert_eq!(error.to_string(), "a3-b4 is illegal: a capture is compulsory (d4xf6)");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Diagnostic {
    pub(crate) kind: DiagnosticKind,
    pub(crate) message: String,
    /// The offset in the game's text, which stands for the game and the place until the reader fills those in.
    pub(crate) at: usize,
    pub(crate) game: u64,
    pub(crate) place: Place,
    pub(crate) ply: Option<usize>,
    pub(crate) refused: Option<Box<(String, Option<ParseErrorKind>)>>,
    /// The rules by which the line came as far as this.
    pub(crate) variant: Option<Variant>,
}

impl Diagnostic {
    pub(crate) fn new(kind: DiagnosticKind, at: usize, message: impl Display) -> Self {
        let message = message.to_string();
        Self { kind, message, at, game: 0, place: Place::START, ply: None, refused: None, variant: None }
    }

    /// What sort of thing it is.
    pub const fn kind(&self) -> DiagnosticKind {
        self.kind
    }

    /// The game's number in the file, from 1.
    pub const fn game(&self) -> u64 {
        self.game
    }

    /// The line in the file, from 1.
    pub const fn line(&self) -> u64 {
        self.place.line
    }

    /// The character in the line, from 1.
    pub const fn column(&self) -> u64 {
        self.place.column
    }

    /// The ply that it is about, from 1 at the start of the game.
    pub const fn ply(&self) -> Option<usize> {
        self.ply
    }

    /// The move, word or position that was refused, as the message quotes it: escaped, and cut if long.
    pub fn refused_excerpt(&self) -> Option<&str> {
        Some(&self.refused.as_ref()?.0)
    }

    /// Why the rules refused that text, for a message in another language.
    pub fn parse_error_kind(&self) -> Option<&ParseErrorKind> {
        self.refused.as_ref()?.1.as_ref()
    }
}

/// What a [`Diagnostic`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiagnosticKind {
    /// Error: the text is not PDN.
    Syntax,
    /// Error: the game passes one of the [`limits`](crate::limits).
    Limit,
    /// Error: the tags name a game that is not played here.
    UnsupportedGame,
    /// Error: a set-up is malformed, or the rules cannot play it.
    BadPosition,
    /// Error: a move of the main line fits no legal move.
    IllegalMove,
    /// Error: nothing names the variant, and none replays the game.
    NoVariantFits,
    /// Warning: nothing names the variant, so it was inferred.
    InferredVariant,
    /// Warning: a move fits several, and the rest of the game does not tell which.
    AmbiguousMove,
    /// Warning: a variation does not replay, and is kept as text.
    UnplayedVariation,
    /// Warning: something malformed was read by its plain meaning.
    Repaired,
    /// Warning: a comment seems to lack its `}`, and to have swallowed the start of the next game.
    RunawayComment,
    /// Warning: the text is not Unicode, so its encoding was guessed.
    GuessedEncoding,
    /// Error: the game has bytes that the file's encoding lacks.
    BadEncoding,
}

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    /// The place after `text`, which starts here.
    pub fn after(self, text: &str) -> Self {
        let lines = memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
        let (first_column, last_line) =
            text.rsplit_once('\n').map_or((self.column, text), |(_, last)| (1, last));
        Self { line: self.line + lines, column: first_column + last_line.chars().count() as u64 }
    }
}

/// One game's warnings, up to a number that keeps them small.
#[derive(Debug, Default)]
pub(crate) struct Warnings(pub Vec<Diagnostic>);

impl Warnings {
    const MOST: usize = 100;

    pub fn add(&mut self, warning: impl FnOnce() -> Diagnostic) {
        if self.0.len() < Self::MOST {
            self.0.push(warning());
        } else if self.0.len() == Self::MOST {
            self.0.push(Diagnostic {
                message: "this game's further warnings are left out".into(),
                ..warning()
            });
        }
    }
}

/// The start of a user's text, on one line and with nothing that could steer a terminal.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 48;
    let mut shown = String::new();
    for (index, c) in text.chars().enumerate() {
        match c {
            _ if index == LONGEST => return shown + "…",
            '\n' => shown.push(' '),
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}
