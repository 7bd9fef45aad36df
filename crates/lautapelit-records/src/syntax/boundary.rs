//! Looking ahead for where a game ends and the next begins.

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
        let text = Text::new(source);
        let (bytes, mut at) = (source.as_bytes(), 0);
        if memchr::memchr(b'[', bytes).is_none() && memchr::memmem::find(bytes, b"1.").is_none() {
            // No game starts here, so only the last lines matter.
            at = memchr::memrchr_iter(b'\n', bytes).nth(2).unwrap_or(0);
        }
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

impl Text<'_> {
    /// The `}` of the comment that opens at `at`, or else where the next game starts.
    ///
    /// An open comment would swallow games up to some later comment's end. It shows by holding a line
    /// of tags and then that comment's `{`.
    pub(super) fn comment_end(&self, at: usize) -> Result<usize, usize> {
        let bytes = self.source.as_bytes();
        let mut from = at;
        loop {
            let brace = memchr::memchr2(b'{', b'}', &bytes[from + 1..]).map(|found| from + 1 + found);
            if let Some(brace) = brace.filter(|&brace| bytes[brace] == b'}') {
                return Ok(brace);
            }
            let end = brace.unwrap_or_else(|| self.end());
            let line_starts = memchr::memchr_iter(b'\n', &bytes[from..end]).map(|found| from + found + 1);
            if let Some(game) =
                line_starts.map(|start| self.skip_blanks(start)).find(|&at| self.starts_tag(at))
            {
                return Err(game);
            }
            from = brace
                .ok_or_else(|| at + GameFinder::default().find(&self.source[at..]).unwrap_or(end - at))?;
        }
    }

    /// Whether the number of a game's very first move stands at `at`: `1.` and not `1...`.
    pub(super) fn starts_play(&self, at: usize) -> bool {
        let (number, end) = self.number(at);
        number == 1 && self.eat(end, b".").is_some_and(|next| self.peek(self.skip_blanks(next)) != b'.')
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
                    if may_start_with_date && !is_numbered && self.starts_prose(self.skip_blanks(end)) =>
                {
                    return Some(self.words_end(at));
                }
                _ => return None,
            }
            at = self.skip_blanks(end);
        }
        None
    }

    /// The end of the line, or a comment or tag that comes before it.
    pub(super) fn words_end(&self, at: usize) -> usize {
        let bytes = self.source.as_bytes();
        let mut stops = memchr::memchr3_iter(b'\n', b'{', b'[', &bytes[at..]).map(|found| at + found);
        stops.find(|&stop| bytes[stop] != b'[' || self.starts_tag(stop)).unwrap_or_else(|| self.end())
    }

    fn starts_prose(&self, at: usize) -> bool {
        matches!(self.peek(at), b'a'..=b'z' | FOREIGN) && self.word(at, &mut Vec::new()).0 == Word::Other
    }
}
