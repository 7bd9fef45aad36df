//! Why a line does not replay.

use lautapelit_core::{AnyPosition, Position};

use super::fen::Fen;
use super::fit::Pattern;
use super::naming::Naming;
use super::source::Source;
use crate::diagnostic::{DiagnosticKind, Note, quoted};
use crate::syntax::token::Kind;

/// Where a line stops replaying. Most are never reported, so the words come later.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stuck {
    pub token: usize,
    pub ply: usize,
    pub position: AnyPosition,
    pub naming: &'static Naming,
    /// Not every reading of the ambiguous moves before it was tried.
    pub gave_up: bool,
}

impl Stuck {
    pub fn note(&self, source: Source<'_>) -> Note {
        let (token, text) = (source.syntax.tokens[self.token], source.text_of(self.token));
        let set_up_fault = || Fen::parse(self.position.variant(), text).err();
        let mut note = if let Kind::Move(written) = token.kind {
            let pattern = Pattern {
                names: source.syntax.squares_of(written),
                takes: written.takes,
                naming: self.naming,
            };
            let rule = pattern.rule_broken(&self.position);
            let words = rule.as_ref().map_or_else(|&words| words.to_owned(), ToString::to_string);
            Note::new(
                DiagnosticKind::IllegalMove,
                token.start(),
                format_args!("{} is illegal: {words}", quoted(text)),
            )
            .refusing(text, rule.ok())
        } else if token.kind == Kind::Setup
            && let Some(cause) = set_up_fault()
        {
            Note::bad_position(token.start(), text, cause)
        } else {
            Note::new(
                DiagnosticKind::Syntax,
                token.start(),
                format_args!("\"{}\" is not a move", quoted(text)),
            )
            .refusing(text, None)
        };
        if self.gave_up {
            note.message.push_str("; the moves before it were too ambiguous to try every reading");
        }
        note.at_ply(self.ply)
    }
}
