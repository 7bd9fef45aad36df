//! What follows a game's result.

use super::text::{END, Text};
use super::token::{Kind, Token};
use super::word::Word;
use crate::limits::{MAX_GAME_BYTES, MAX_ITEMS};

impl Text<'_> {
    /// Takes the remarks after the result: those on its line, and all of them after the last game.
    pub(super) fn trailer(&self, mut at: usize, is_whole: bool, tokens: &mut Vec<Token>) -> usize {
        let (mut kept, mut is_same_line) = ((at, tokens.len()), true);
        while at <= MAX_GAME_BYTES && tokens.len() < MAX_ITEMS {
            let (start, lines) = self.skip_space(at);
            is_same_line &= lines == 0;
            let (span, end) = match self.symbol(start) {
                (END, _) if is_whole => return at,
                (b'*' | b'.', next) => (None, next),
                (b'\\', next) if matches!(self.peek(next), b'r' | b'n') => (None, next + 1),
                (b'%', next) => (Some(next..self.line_end(next)), self.line_end(next)),
                (b'{', next) => match self.comment_end(start) {
                    Ok(end) => (Some(next..end), end + 1),
                    Err(_) => break,
                },
                (b'(', _) => match self.aside_end(start, is_same_line) {
                    Some(end) => (Some(start..end), end),
                    None => break,
                },
                _ => match self.remark_end(start, is_same_line) {
                    Some(end) => (Some(start..end), end),
                    None => break,
                },
            };
            if is_same_line || span.is_none() || self.peek(start) == b'(' {
                kept = (end, tokens.len() + usize::from(span.is_some()));
            }
            tokens.extend(span.map(|span| Token::new(Kind::Comment, span)));
            at = end;
        }
        tokens.truncate(kept.1);
        kept.0
    }

    /// The end of a remark in parentheses, such as `(2 moves)`: before a game that starts on its line, or
    /// else with the line. Below the result, it must have its line to itself.
    fn aside_end(&self, at: usize, is_same_line: bool) -> Option<usize> {
        let close = self.skip_while(at, |symbol| !b")\n{[".contains(&symbol));
        let end = self.eat(close, b")");
        match end.map(|end| self.skip_blanks(end)) {
            Some(next) if matches!(self.peek(next), b'\n' | END) => end,
            Some(next) if is_same_line && self.starts_play(next) => end,
            _ => is_same_line.then(|| self.words_end(at)),
        }
    }

    /// The end of words outside braces that start no game: a second result, or a footer.
    fn remark_end(&self, at: usize, is_same_line: bool) -> Option<usize> {
        let is_result = || self.word(at, &mut Vec::new()).0 == Word::Result;
        self.prose_end(at, false).or_else(|| (is_same_line && is_result()).then(|| self.words_end(at)))
    }
}
