//! What follows a game's result.

use super::text::{END, Text};
use super::word::Word;
use super::{Kind, Token};
use crate::limits::MAX_GAME_BYTES;

impl Text<'_> {
    /// Takes the remarks after the result, up to `most` tokens in all. They are the game's as far as the first
    /// blank line, or all of them after the last game. Words right above the next game are its title.
    pub(super) fn trailer(&self, mut at: usize, most: usize, tokens: &mut Vec<Token>) -> usize {
        // The most line ends in a row since the result.
        let (mut kept, mut gap) = ((at, tokens.len()), 0);
        while at <= MAX_GAME_BYTES && tokens.len() < most {
            let (start, lines) = self.skip_space(at);
            if gap < 2 && lines >= 2 {
                kept = (at, tokens.len());
            }
            gap = gap.max(lines);
            let is_same_line = gap == 0;
            let (span, end) = match self.symbol(start) {
                (END, _) if self.is_whole => return at,
                (b'*' | b'.', next) => (None, next),
                (b'\\', next) if matches!(self.peek(next), b'r' | b'n') => (None, next + 1),
                (b'%', next) => (Some(next..self.line_end(next)), self.line_end(next)),
                (b'{', next) => match self.comment_end(start) {
                    Ok(end) => (Some(next..end), end + 1),
                    Err(_) => break,
                },
                _ => match self.remark_end(start, is_same_line) {
                    Some(end) => (Some(start..end), end),
                    None => break,
                },
            };
            let is_comment_below =
                gap == 1 && self.peek(start) == b'{' && self.peek(self.skip_blanks(end)) == b'\n';
            if is_same_line || is_comment_below || span.is_none() || self.peek(start) == b'(' {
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

    /// The end of words outside braces that start no game: a second result, a footer or a stray line.
    fn remark_end(&self, at: usize, is_same_line: bool) -> Option<usize> {
        let is_result = || self.word(at, &mut Vec::new()).0 == Word::Result;
        let is_position = !is_same_line && self.fen_end(at).is_some();
        match self.peek(at) {
            b'(' => self.aside_end(at, is_same_line),
            _ if is_same_line && is_result() => Some(self.words_end(at)),
            _ => self.prose_end(at, false).filter(|_| !is_position),
        }
        .or_else(|| self.stray_end(at))
    }
}
