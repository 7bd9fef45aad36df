//! Looking ahead for where a game ends and the next begins.

use std::ops::Range;

use super::text::{END, FOREIGN, Text};
use super::word::Word;

/// Finds the next game line by line, in text that cannot be scanned.
#[derive(Debug, Default)]
pub(crate) struct GameFinder {
    is_at_line_start: bool,
    is_after_blank: bool,
    is_after_tag: bool,
}

impl GameFinder {
    /// The offset of the next game, or `None` to be fed the text that follows.
    pub fn find(&mut self, source: &str) -> Option<usize> {
        let (text, mut at) = (Text::new(source), 0);
        while at < source.len() {
            at = text.skip_blanks(at);
            let (is_blank, is_tag) = (text.peek(at) == b'\n', text.starts_tag(at));
            let starts_game = is_tag || (self.is_after_blank && text.starts_play(at));
            if starts_game && self.is_at_line_start && !self.is_after_tag {
                return Some(at);
            }
            self.is_after_blank = is_blank && self.is_at_line_start;
            if !is_blank {
                self.is_after_tag = is_tag;
            }
            at = text.line_end(at) + 1;
            self.is_at_line_start = at <= source.len();
        }
        None
    }
}

/// Whether a reader would take a comment of this text for one that was left open.
pub(crate) fn looks_unclosed(comment: &str) -> bool {
    comment.contains('{') && Text::new(&format!("{{{comment}}}")).comment_end(0).is_err()
}

/// Whether a comment holds the first move of a game, on a new line or after a result, and then a `{`:
/// its `}` is then likely to be that of the other game's comment.
pub(crate) fn swallows_game(comment: &str) -> bool {
    let Some(brace) = memchr::memrchr(b'{', comment.as_bytes()) else { return false };
    let (text, mut last) = (Text::new(&comment[..brace]), Word::Other);
    text.words().any(|(word, span, lines)| {
        let is_after_result = std::mem::replace(&mut last, word) == Word::Result;
        (lines > 0 || is_after_result) && text.starts_play(span.start)
    })
}

/// Whether a line of words has a move or a result, which a title would take from its game.
pub(super) fn holds_play(line: &str) -> bool {
    Text::new(line).words().any(|(word, span, _)| match word {
        Word::Move(_) => !line[span].bytes().all(|byte| byte.is_ascii_digit()),
        other => other == Word::Result,
    })
}

impl Text<'_> {
    /// Each word with its span, and the line ends before it.
    fn words(&self) -> impl Iterator<Item = (Word, Range<usize>, usize)> {
        let after = |at| {
            let (start, lines) = self.skip_space(at);
            let (word, end) = match self.symbol(start) {
                (END, _) => return None,
                (b'*', next) => (Word::Result, next),
                _ => self.word(start, &mut Vec::new()),
            };
            Some((word, start..end, lines))
        };
        std::iter::successors(after(0), move |(_, span, _)| after(span.end))
    }

    /// The `}` of the comment that opens at `at`, or else where the next game starts.
    ///
    /// An open comment would swallow games up to some later comment's end. It shows by holding a line
    /// of tags and then that comment's `{`.
    pub(super) fn comment_end(&self, at: usize) -> Result<usize, usize> {
        let bytes = self.source.as_bytes();
        let from = self.braceless.clamp(at, bytes.len());
        let Some(close) = memchr::memchr(b'}', &bytes[from..]).map(|found| from + found) else {
            let end = self.end();
            return Err(GameFinder::default().find(&self.source[at..]).map_or(end, |game| at + game));
        };
        let line_ends = memchr::memchr_iter(b'\n', &bytes[at..close]);
        match line_ends.map(|found| self.skip_blanks(at + found + 1)).find(|&at| self.starts_tag(at)) {
            Some(game) if bytes[game..close].contains(&b'{') => Err(game),
            _ => Ok(close),
        }
    }

    /// Whether the number of a game's very first move stands at `at`: `1.` or `1)`, and not `1...`.
    pub(super) fn starts_play(&self, at: usize) -> bool {
        let (number, end) = self.number(at);
        let (symbol, next) = self.symbol(end);
        number == 1 && matches!(symbol, b'.' | b')') && self.peek(self.skip_blanks(next)) != b'.'
    }

    /// Whether a game's first move stands at `at`, or under a few lines of words that start there. Words
    /// that touch the game above them, and not the one below, are no title.
    pub(super) fn leads_to_play(&self, at: usize, is_apart: bool) -> bool {
        const MOST_LINES: usize = 4;
        let next_line = |&at: &usize| {
            let end = self.prose_end(at, false).filter(|&end| !holds_play(&self.source[at..end]))?;
            let (next, lines) = self.skip_space(end);
            (is_apart || lines < 2).then_some(next)
        };
        std::iter::successors(Some(at), next_line).take(MOST_LINES + 1).any(|at| self.starts_play(at))
    }

    /// Whether the same game goes on after `at`.
    pub(super) fn play_follows(&self, mut at: usize) -> bool {
        loop {
            at = self.skip_space(at).0;
            match self.peek(at) {
                b'{' => match self.comment_end(at) {
                    Ok(end) => at = end + 1,
                    Err(_) => return false,
                },
                END | b'[' | b'%' | FOREIGN => return false,
                b'a'..=b'z' => return self.word(at, &mut Vec::new()).0 != Word::Other,
                _ => return !self.starts_play(at),
            }
        }
    }

    /// The end of the line at `start`, if that line is words and stands above a tag.
    pub(super) fn title_end(&self, start: usize) -> Option<usize> {
        self.prose_end(start, true).filter(|&end| self.starts_tag(self.skip_space(end).0))
    }

    /// The end of the line at `start`, if that line is words rather than moves.
    pub(super) fn prose_end(&self, start: usize, may_start_with_date: bool) -> Option<usize> {
        let (mut at, mut is_numbered) = (start, false);
        // Titles start with numbers too: "2. round", "2024 final".
        for _ in 0..3 {
            if b"\0\n[{()%$/*.!?".contains(&self.peek(at)) {
                return None;
            }
            let (word, end) = self.word(at, &mut Vec::new());
            let text = &self.source[at..end];
            match word {
                Word::Number(_) => is_numbered = true,
                Word::Move(_) if text.bytes().all(|byte| byte.is_ascii_digit()) => (),
                Word::Other if !is_numbered || !text.contains(|c: char| c.is_ascii_digit()) => {
                    return Some(self.words_end(at));
                }
                // A date or a range looks like a move.
                Word::Move(_)
                    if may_start_with_date && !is_numbered && self.is_short_prose(self.skip_blanks(end)) =>
                {
                    return Some(self.words_end(at));
                }
                _ => return None,
            }
            at = self.skip_blanks(end);
        }
        None
    }

    /// The end of a line that starts like a tag or an annotation, but is none and holds no play.
    pub(super) fn stray_end(&self, at: usize) -> Option<usize> {
        let is_stray = b"()$/!?".contains(&self.peek(at)) || self.peek(at) == b'[' && self.tag(at).is_none();
        let end = (is_stray && self.is_line_short(at)).then(|| self.words_end(at + 1))?;
        let rest = &self.source[at + 1..end];
        (self.peek(end) != b'{' && !holds_play(rest) && !rest.contains(':')).then_some(end)
    }

    /// The same above a tag, where a page number or a lone `{` is no play either.
    pub(super) fn stray_title_end(&self, at: usize) -> Option<usize> {
        let lone = || {
            let end = self.word(at, &mut Vec::new()).1;
            let is_number = self.source[at..end].bytes().all(|byte| byte.is_ascii_digit());
            let is_open = || &self.source[at..end] == "{" && self.comment_end(at).is_err();
            (self.peek(self.skip_blanks(end)) == b'\n' && (is_number || is_open())).then_some(end)
        };
        self.stray_end(at).or_else(lone).filter(|&end| self.starts_tag(self.skip_space(end).0))
    }

    /// The end of a position that stands at `at` with no tag round it.
    pub(super) fn fen_end(&self, at: usize) -> Option<usize> {
        let sides = self.eat(self.symbol(at).1, b":").filter(|_| b"wb?".contains(&self.peek(at)))?;
        let mut last = b':';
        let end = self.skip_while(sides, |symbol| match (std::mem::replace(&mut last, symbol), symbol) {
            (before, b' ') => b",:".contains(&before),
            _ => !b"\n#;{([*".contains(&symbol),
        });
        (b"wb".contains(&self.peek(self.skip_blanks(sides))) && self.source[sides..end].contains(':'))
            .then_some(end)
    }

    /// The end of the line, or a comment or tag that comes before it.
    pub(super) fn words_end(&self, at: usize) -> usize {
        let bytes = self.source.as_bytes();
        let mut stops = memchr::memchr3_iter(b'\n', b'{', b'[', &bytes[at..]).map(|found| at + found);
        stops.find(|&stop| bytes[stop] != b'[' || self.starts_tag(stop)).unwrap_or_else(|| self.end())
    }

    fn is_short_prose(&self, at: usize) -> bool {
        matches!(self.peek(at), b'a'..=b'z' | FOREIGN)
            && self.word(at, &mut Vec::new()).0 == Word::Other
            && self.is_line_short(at)
    }

    /// The line must be short, or each of the games that share a line would search for its end.
    fn is_line_short(&self, at: usize) -> bool {
        const LONGEST: usize = 500;
        self.source.as_bytes().get(at..at + LONGEST).is_none_or(|ahead| ahead.contains(&b'\n'))
    }
}
