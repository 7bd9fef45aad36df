//! Why a line does not replay.

use lautapelit_core::{AnyPosition, ParseErrorKind, Position, Violation};

use super::fen::Fen;
use super::source::Source;
use super::square_names::SquareNames;
use crate::diagnostic::{DiagnosticKind, Note, quoted};
use crate::notation::Orientation;
use crate::syntax::token::Kind;

/// Where a line stops replaying. Most are never reported, so the words come later.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stuck {
    pub token: usize,
    pub ply: usize,
    pub position: AnyPosition,
    pub board: &'static SquareNames,
    /// Not every reading of the ambiguous moves before it was tried.
    pub gave_up: bool,
}

impl Stuck {
    /// Why no move fits, if a move stands there: as the rules say it, or else in our own words.
    pub fn rule(&self, source: Source<'_>) -> Option<Result<ParseErrorKind, &'static str>> {
        source.pattern(self.token, self.board).map(|pattern| pattern.rule_broken(&self.position))
    }

    /// Whether the move closes a mill, and lacks only its removal.
    pub fn owes_removal(&self, source: Source<'_>) -> bool {
        self.position.variant().morris().is_some()
            && matches!(self.rule(source), Some(Ok(ParseErrorKind::Illegal(error))) if error.violation() == Violation::MustRemove)
    }

    pub fn note(&self, source: Source<'_>) -> Note {
        let (token, text) = (source.syntax.tokens[self.token], source.text_of(self.token));
        let mut note = if let Some(rule) = self.rule(source) {
            let mut words = rule.as_ref().map_or_else(|&words| words.to_owned(), ToString::to_string);
            if self.board.orientation == Orientation::Turned && words.contains(|c: char| c.is_ascii_digit()) {
                words.push_str(", by the English numbers of the squares");
            }
            let message = format!("{} is illegal: {words}", quoted(text));
            Note::new(DiagnosticKind::IllegalMove, token.start(), message).refusing(text, rule.ok())
        } else if token.kind == Kind::Setup
            && let Err(cause) = Fen::parse(self.position.variant(), text, self.board.orientation)
        {
            Note::bad_position(token.start(), text, cause)
        } else {
            let message = format!("\"{}\" is not a move", quoted(text));
            Note::new(DiagnosticKind::Syntax, token.start(), message).refusing(text, None)
        };
        if self.gave_up {
            note.message.push_str("; the moves before it were too ambiguous to try every reading");
        } else if self.follows_reply_in_parentheses(source) == Some(true) {
            note.message.push_str(
                "; it is legal after the reply in parentheses, but PDN reads those as a variation: remove the parentheses",
            );
        }
        Note { variant: Some(self.position.variant()), ..note.at_ply(self.ply) }
    }

    /// French books print the other side's replies so: `28-23 (19x28) 33x13`.
    fn follows_reply_in_parentheses(&self, source: Source<'_>) -> Option<bool> {
        let before = &source.syntax.tokens[..self.token];
        let close = before.iter().rposition(|token| matches!(token.kind, Kind::Close | Kind::Move(_)))?;
        let open = before.iter().rposition(|token| token.kind == Kind::Open(close as u32))?;
        let pattern = |token| source.pattern(token, self.board);
        let (replies, own) =
            (pattern(source.plays(open + 1, true).next()?)?.candidates(&self.position), pattern(self.token)?);
        Some(replies.iter().any(|&reply| !own.candidates(&self.position.play_unchecked(reply)).is_empty()))
    }
}
