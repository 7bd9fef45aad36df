//! What a reader makes of one game.

use crate::diagnostic::Warnings;
use crate::syntax::{Fault, Kind, Syntax, Token, blank_prefix, scan_whole, swallows_game};
use crate::{Diagnostic, DiagnosticKind, Record};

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
    /// How much of the text comes before the error.
    pub characters_before: usize,
}

impl Entry {
    pub(crate) fn new(
        number: u64,
        line: u64,
        syntax: &Syntax<'_>,
        game: Result<(Record, Warnings), Diagnostic>,
    ) -> Self {
        const RUNAWAY: &str = "the comment runs on into what looks like another game: is a } missing?";
        let (game, mut warnings) = match game {
            Ok((record, warnings)) => (Ok(record), warnings),
            Err(error) => {
                let text = text_to_carry(syntax).filter(|_| error.kind != DiagnosticKind::BadEncoding);
                let characters_before = syntax.text[..error.at].chars().count();
                (
                    Err(Box::new(Broken { error, tags: syntax.tags(), text, characters_before })),
                    Warnings::default(),
                )
            }
        };
        if syntax.text.contains('}') {
            let is_runaway =
                |token: &&Token| token.kind == Kind::Comment && swallows_game(&syntax.text[token.span()]);
            for comment in syntax.tokens.iter().filter(is_runaway) {
                warnings.add(|| Diagnostic::new(DiagnosticKind::RunawayComment, comment.start(), RUNAWAY));
            }
        }
        Self { number, line, warnings: warnings.0, game }
    }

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

/// A broken game's text, with an end that keeps it apart from the next game.
fn text_to_carry(syntax: &Syntax<'_>) -> Option<String> {
    let text = match syntax.fault {
        None if syntax.terminator.is_none() => format!("{}\n*", syntax.text),
        None | Some((Fault::OpenVariation, _)) => syntax.text.into(),
        Some(_) => return None,
    };
    // What follows a game can change how its last words are cut, so it must be the same game alone.
    let shape = |syntax: &Syntax<'_>| {
        let is_play = |token: &&Token| matches!(token.kind, Kind::Move(_) | Kind::Junk | Kind::Setup);
        (syntax.tags.len(), Vec::from_iter(syntax.tokens.iter().filter(is_play).map(Token::span)))
    };
    let alone = scan_whole(&text);
    let rest = &text[alone.text.len()..];
    (blank_prefix(rest) == rest.len() && shape(&alone) == shape(syntax)).then_some(text)
}
