//! Moves, numbers, results and stray words, as tokens.

use std::ops::{ControlFlow, Range};

use super::{Flow, Last, Scanner};
use crate::syntax::text::END;
use crate::syntax::word::Word;
use crate::syntax::{Kind, Token, Written};

impl Scanner<'_> {
    pub(super) fn word(&mut self, at: usize) -> Flow {
        if let Some(end) = self.time_end(at) {
            return self.push_other(Kind::Comment, at..end, end);
        } else if let Some(end) = self.score_end(at) {
            return self.result(at..end);
        }
        let (word, end) =
            self.bracketed_number(at).unwrap_or_else(|| self.text.word(at, &mut self.syntax.squares));
        match word {
            Word::Number(number) => self.push_number(number, at..end),
            Word::Move(written) => {
                if !self.has_moves && self.open.is_empty() {
                    self.has_moves = true;
                    self.is_draughts_like =
                        !matches!(self.syntax.squares_of(written), [only] if only.is_number());
                }
                self.plies += usize::from(self.open.is_empty());
                self.last = Last::Move(end);
                self.push(Kind::Move(written), at..end, end)
            }
            Word::Result => self.result(at..end),
            Word::Other => self.stray_word(at..end),
        }
    }

    /// A move number such as `1)`. In a variation, the `)` would be its end.
    fn bracketed_number(&self, at: usize) -> Option<(Word, usize)> {
        let (number, end) = self.text.number(at);
        let next = self.text.eat(end, b")").filter(|_| end > at && self.open.is_empty())?;
        Some((Word::Number(number), next))
    }

    pub(super) fn time_end(&self, at: usize) -> Option<usize> {
        self.is_draughts_like.then(|| self.text.time_end(at))?
    }

    /// The end of a score that looks like play: `1 1/2 - 1/2`, or a last `4-6` that repeats the Result tag.
    fn score_end(&self, at: usize) -> Option<usize> {
        let (text, (score, end)) = (&self.text, self.text.score(at)?);
        let is_last = || {
            text.peek(text.skip_blanks(end)) <= b'\n'
                && matches!(text.peek(text.skip_space(end).0), END | b'[')
        };
        let is_delfts = score.points == [150, 50] && self.is_draughts_like;
        (is_delfts || self.tagged == Some(score) && is_last()).then_some(end)
    }

    /// Joins a removal to its move across the marks and comments between them, as in `a7!xd6`.
    pub(super) fn late_removal(&mut self, at: usize) -> Option<Flow> {
        let (square, end) = self.text.square(self.text.symbol(at).1)?;
        let is_annotation = |kind| matches!(kind, Kind::Mark | Kind::Glyph(_) | Kind::Comment);
        let token = self.syntax.tokens.iter_mut().rfind(|token| !is_annotation(token.kind))?;
        let written = match token.kind {
            Kind::Move(written @ Written { len: ..3, takes: false, .. }) => written,
            // Each mill may remove a man.
            Kind::Move(written @ Written { len: ..5, .. }) if !self.is_draughts_like => written,
            _ => return None,
        };
        let joined = Written { len: written.len + 1, takes: true, ..written };
        *token = Token::new(Kind::Move(joined), token.start()..end);
        self.syntax.squares.push(square);
        self.last = Last::Move(end);
        Some(ControlFlow::Continue(end))
    }

    fn stray_word(&mut self, span: Range<usize>) -> Flow {
        let could_be_move = self.last == Last::Number
            || self.text.source[span.clone()].bytes().any(|byte| byte.is_ascii_digit());
        if could_be_move {
            return self.push_other(Kind::Junk, span.clone(), span.end);
        }
        let goes_on = std::mem::replace(&mut self.last, Last::Prose) == Last::Prose;
        match self.syntax.tokens.last_mut() {
            Some(prose) if goes_on && prose.kind == Kind::Prose => prose.end = span.end as u32,
            _ => return self.push(Kind::Prose, span.clone(), span.end),
        }
        ControlFlow::Continue(span.end)
    }
}
