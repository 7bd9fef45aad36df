//! Why a line does not replay.

use lautapelit_core::{ParseErrorKind, Position, Violation};

use super::fen::Fen;
use super::line::{Line, Stuck};
use super::pattern::Pattern;
use crate::diagnostic::DiagnosticKind::{BadPosition, IllegalMove};
use crate::diagnostic::quoted;
use crate::notation::Orientation;
use crate::syntax::{Kind, Syntax, unescaped};
use crate::{Diagnostic, DiagnosticKind};

impl Stuck {
    /// Whether the move closes a mill, and lacks only its removal.
    pub fn owes_removal(&self, syntax: &Syntax<'_>) -> bool {
        let pattern = self.position.variant().morris().and(Pattern::at(syntax, self.token, self.board));
        let rule = pattern.and_then(|pattern| pattern.rule_broken(&self.position).ok());
        matches!(rule, Some(ParseErrorKind::Illegal(error)) if error.violation() == Violation::MustRemove)
    }

    pub fn error(&self, syntax: &Syntax<'_>) -> Diagnostic {
        let (token, variant) = (syntax.tokens[self.token], self.position.variant());
        let text = syntax.text_of(self.token);
        let text = if token.kind == Kind::Setup { unescaped(text) } else { text.into() };
        let shown = quoted(&text);
        let (kind, mut message, cause) = if let Some(pattern) = Pattern::at(syntax, self.token, self.board) {
            let rule = pattern.rule_broken(&self.position);
            let mut words = rule.as_ref().map_or_else(|&words| words.to_owned(), ToString::to_string);
            if self.board.orientation == Orientation::Turned && words.contains(|c: char| c.is_ascii_digit()) {
                words.push_str(", by the English numbers of the squares");
            }
            (IllegalMove, format!("{shown} is illegal: {words}"), rule.ok())
        } else if token.kind == Kind::Setup
            && let Err(cause) = Fen::parse(variant, &text, self.board.orientation)
        {
            (BadPosition, format!("bad position {shown}: {cause}"), Some(cause))
        } else {
            (DiagnosticKind::Syntax, format!("\"{shown}\" is not a move"), None)
        };
        if self.gave_up {
            message.push_str("; the moves before it were too ambiguous to try every reading");
        } else if self.follows_reply_in_parentheses(syntax) == Some(true) {
            message.push_str(
                "; it is legal after the reply in parentheses, but PDN reads those as a variation: remove the parentheses",
            );
        }
        let (ply, variant) = (syntax.start() != Some(self.token)).then_some((self.ply, variant)).unzip();
        let refused = Some(Box::new((shown, cause)));
        Diagnostic { ply, variant, refused, ..Diagnostic::new(kind, token.start(), message) }
    }

    /// French books print the other side's replies so: `28-23 (19x28) 33x13`.
    fn follows_reply_in_parentheses(&self, syntax: &Syntax<'_>) -> Option<bool> {
        let before = &syntax.tokens[..self.token];
        let close = before.iter().rposition(|token| matches!(token.kind, Kind::Close | Kind::Move(_)))?;
        let open = before.iter().rposition(|token| token.kind == Kind::Open(close as u32))?;
        let replies = Line::new(syntax, self.board, open + 1, true).pattern(0)?.candidates(&self.position);
        let own = Pattern::at(syntax, self.token, self.board)?;
        Some(replies.iter().any(|&reply| !own.candidates(&self.position.play_unchecked(reply)).is_empty()))
    }
}
