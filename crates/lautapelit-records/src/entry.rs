//! What a reader makes of one game.

use lautapelit_core::Variant;

use crate::diagnostic::Diagnostic;
use crate::record::Record;

/// One game of a file: its record, or the error that kept it from replaying.
///
/// ```
/// use lautapelit_records::{DiagnosticKind, Reader};
///
/// let entry = Reader::new(&b"1. 32-28 19-23 *"[..]).next().unwrap()?;
/// assert_eq!((entry.number(), entry.line()), (1, 1));
/// assert_eq!(entry.warnings()[0].kind(), DiagnosticKind::InferredVariant);
/// assert_eq!(entry.into_record()?.variant().to_string(), "international");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(crate) number: u64,
    pub(crate) line: u64,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) game: Result<Record, Box<Broken>>,
}

/// A game that does not replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Broken {
    pub error: Diagnostic,
    pub tags: Vec<(String, String)>,
    /// Its text, unless that is too large or would spoil the games after it.
    pub text: Option<String>,
    /// The rules by which its main line replays, and for how many characters of the text.
    pub stuck: Option<(Variant, usize)>,
}

impl Entry {
    /// The game's number in the file, from 1.
    pub const fn number(&self) -> u64 {
        self.number
    }

    /// The line that it starts on, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// What was inferred, repaired or left open, in the order of the text.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The record.
    ///
    /// # Errors
    /// If the game's main line does not replay to its end.
    pub fn record(&self) -> Result<&Record, &Diagnostic> {
        self.game.as_ref().map_err(|broken| &broken.error)
    }

    /// The value of the first tag of that name, ignoring ASCII case, even if the game does not replay.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let tags = self.game.as_ref().map_or_else(|broken| &broken.tags, |record| &record.tags);
        tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| &**value)
    }

    /// The record, to keep.
    ///
    /// # Errors
    /// If the game's main line does not replay to its end.
    pub fn into_record(self) -> Result<Record, Diagnostic> {
        self.game.map_err(|broken| broken.error)
    }
}
