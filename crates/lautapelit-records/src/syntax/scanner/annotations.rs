//! Comments, marks, variations and set-ups, as tokens.

use std::ops::{ControlFlow, Range};

use super::{Flow, Last, Scanner};
use crate::limits::{Limit, MAX_GAME_BYTES, MAX_NESTING};
use crate::syntax::token::{Fault, Kind, Token};

impl Scanner<'_> {
    pub(super) fn comment(&mut self, at: usize) -> Flow {
        match self.text.comment_end(at) {
            Ok(end) => {
                if self.last == Last::Prose {
                    self.last = Last::Other;
                }
                self.push(Kind::Comment, at + 1..end, end + 1)
            }
            Err(end) if end > MAX_GAME_BYTES => {
                ControlFlow::Break(self.refuse(Fault::EndlessComment, at, at))
            }
            Err(end) => {
                self.syntax.fault = Some((Fault::OpenComment, at));
                ControlFlow::Break(end)
            }
        }
    }

    pub(super) fn marks(&mut self, at: usize) -> Flow {
        self.mark(at..self.text.skip_while(at, is_mark))
    }

    fn mark(&mut self, span: Range<usize>) -> Flow {
        self.last = if self.last == Last::Move(span.start) { Last::Move(span.end) } else { Last::Other };
        self.push(Kind::Mark, span.clone(), span.end)
    }

    pub(super) fn open_variation(&mut self, at: usize) -> Flow {
        let marks_end = self.text.skip_while(at + 1, is_mark);
        if marks_end > at + 1 && self.text.peek(marks_end) == b')' {
            return self.mark(at..marks_end + 1);
        }
        if self.open.len() == MAX_NESTING {
            return ControlFlow::Break(self.refuse(Limit::Nesting, at, at));
        }
        self.open.push(self.syntax.tokens.len());
        self.push_other(Kind::Open(0), at..at + 1, at + 1)
    }

    pub(super) fn close_variation(&mut self, at: usize) -> Flow {
        let Some(open) = self.open.pop() else { return self.push_other(Kind::Junk, at..at + 1, at + 1) };
        let tokens = &mut self.syntax.tokens;
        tokens[open] = Token::new(Kind::Open(tokens.len() as u32), tokens[open].start()..at + 1);
        self.push_other(Kind::Close, at..at + 1, at + 1)
    }

    pub(super) fn set_up(&mut self, at: usize) -> Flow {
        const LONGEST: usize = 1000;
        let (mut length, mut colons) = (0, 0);
        let end = self.text.skip_while(at + 1, |symbol| {
            (length, colons) = (length + 1, colons + usize::from(symbol == b':'));
            length < LONGEST && !b"/(){}[]".contains(&symbol)
        });
        match self.text.eat(end, b"/") {
            Some(next) if colons > 0 => {
                self.plies = 0;
                self.push_other(Kind::Setup, at + 1..end, next)
            }
            _ => self.word(at),
        }
    }
}

const fn is_mark(symbol: u8) -> bool {
    matches!(symbol, b'!' | b'?')
}
