//! Moves, numbers, results and stray words, as tokens.

use std::ops::{ControlFlow, Range};

use super::{Flow, Last, Scanner};
use crate::syntax::text::{END, plain};
use crate::syntax::token::Kind;
use crate::syntax::word::Word;

impl Scanner<'_> {
    pub(super) fn word(&mut self, at: usize) -> Flow {
        let (word, end) = match self.bracketed_number(at) {
            Some(number) => number,
            None => self.text.word(at, &mut self.syntax.squares),
        };
        match word {
            Word::Number(number) => {
                self.last = Last::Number(number);
                ControlFlow::Continue(end)
            }
            Word::Move(written) if self.is_tagged_result(at..end) => {
                self.syntax.squares.truncate(written.first as usize);
                self.result(at..end)
            }
            Word::Move(written) => {
                if !self.has_moves && self.open.is_empty() {
                    self.has_moves = true;
                    self.syntax.first_number =
                        if let Last::Number(number) = self.last { Some(number) } else { None };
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

    /// A score such as `4-6` looks like a move, but comes last and repeats the Result tag.
    #[inline(always)]
    fn is_tagged_result(&self, span: Range<usize>) -> bool {
        let source = self.text.source;
        self.text.peek(self.text.skip_blanks(span.end)) <= b'\n'
            && matches!(self.text.peek(self.text.skip_space(span.end).0), END | b'[')
            && self
                .syntax
                .tag(source, "Result")
                .is_some_and(|tag| plain(&tag.value(source)) == plain(&source[span]))
    }

    fn stray_word(&mut self, span: Range<usize>) -> Flow {
        let could_be_move = matches!(self.last, Last::Number(_))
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
