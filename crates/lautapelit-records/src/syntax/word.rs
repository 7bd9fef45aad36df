//! Move numbers, moves and results.

use super::text::{END, FOREIGN, HALF, Text};

/// A start, and a landing for each of the 20 pieces that a side can have.
pub(crate) const MOST_SQUARES: usize = 21;

/// A square as written, before the board is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Name(u8);

impl Name {
    const COORDINATES: u8 = 100;
    const FILES: u8 = 200;

    /// `number` is below 100.
    pub const fn number(number: u8) -> Self {
        Self(number)
    }

    /// Both count from 0 and are below 10.
    pub const fn coordinates(file: u8, rank: u8) -> Self {
        Self(Self::COORDINATES + 10 * file + rank)
    }

    pub const fn file(file: u8) -> Self {
        Self(Self::FILES + file)
    }

    pub const fn is_number(self) -> bool {
        self.0 < Self::COORDINATES
    }

    /// The file, if that is all there is, as at the start of `ed4`.
    pub const fn lone_file(self) -> Option<u8> {
        self.0.checked_sub(Self::FILES)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move as written: a range of the game's squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub first: u32,
    pub len: u8,
    /// An `x` stands before the last square.
    pub takes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Number(u32),
    Move(Written),
    Result,
    Other,
}

/// A bracket ends a word as a space does, so a word means the same with a tag or a comment glued to it.
pub(super) const fn ends_word(symbol: u8) -> bool {
    matches!(symbol, b' ' | b'\n' | b'{' | b'(' | b')' | b'[' | END)
}

impl Text<'_> {
    /// Reads a word, and returns its end. Only a move leaves anything in `squares`.
    #[inline(always)]
    pub(super) fn word(&self, at: usize, squares: &mut Vec<Name>) -> (Word, usize) {
        let first = squares.len();
        let found = self.known_word(at, squares);
        if !matches!(found, Some((Word::Move(_), _))) {
            squares.truncate(first);
        }
        found
            .unwrap_or_else(|| (Word::Other, self.skip_while(self.symbol(at).1, |symbol| !ends_word(symbol))))
    }

    #[inline(always)]
    fn known_word(&self, at: usize, squares: &mut Vec<Name>) -> Option<(Word, usize)> {
        let (symbol, next) = self.symbol(at);
        let (start, end) = match symbol {
            b'0'..=b'9' => {
                let (number, end) = self.number(at);
                if number <= 10
                    && let Some(end) = self.result_end(at)
                {
                    return Some((Word::Result, end));
                }
                match end - at {
                    _ if self.peek(end) == b'.' => return Some((Word::Number(number), self.symbol(end).1)),
                    1 | 2 => (Name::number(number as u8), end),
                    // Three digits are a move number without its dot, and four a move without its separator.
                    3 if ends_word(self.peek(end)) => return Some((Word::Number(number), end)),
                    4 if ends_word(self.peek(end)) || matches!(self.peek(end), b'!' | b'?') => {
                        let written = Written { first: squares.len() as u32, len: 2, takes: false };
                        squares.extend([number / 100, number % 100].map(|square| Name::number(square as u8)));
                        return Some((Word::Move(written), end));
                    }
                    _ => return None,
                }
            }
            b'a'..=b'j' => self.square(at).unwrap_or((Name::file(symbol - b'a'), next)),
            HALF => return Some((Word::Result, self.result_end(at)?)),
            _ => return None,
        };
        let (written, end) = self.path(start, end, squares)?;
        match (&squares[written.first as usize..], self.peek(end)) {
            (_, b'-' | b'x' | b':' | b'0'..=b'9') | ([_], b'a'..=b'z' | b'/' | FOREIGN) => None,
            ([only], _) if only.lone_file().is_some() => None,
            _ => Some((Word::Move(written), end)),
        }
    }

    #[inline(always)]
    pub(super) fn square(&self, at: usize) -> Option<(Name, usize)> {
        match self.symbol(at) {
            (b'0'..=b'9', _) => {
                let (number, end) = self.number(at);
                (end - at <= 2).then_some((Name::number(number as u8), end))
            }
            (file @ b'a'..=b'j', next) => match self.number(next) {
                (rank @ 1..=10, end) => Some((Name::coordinates(file - b'a', rank as u8 - 1), end)),
                _ => None,
            },
            _ => None,
        }
    }

    /// Takes the squares that are joined to `start`, which ends at `end`.
    #[inline(always)]
    fn path(&self, start: Name, mut end: usize, squares: &mut Vec<Name>) -> Option<(Written, usize)> {
        let mut written = Written { first: squares.len() as u32, len: 1, takes: false };
        squares.push(start);
        loop {
            let joint = self.skip_blanks(end);
            let (separator, after) = self.symbol(joint);
            let next = match separator {
                // After a whole move, a dash that stands apart is no part of it.
                b'-' if joint > end && written.len > 1 => break,
                b'-' | b'x' | b':' => self.skip_space(after).0,
                b'a'..=b'j' if joint == end && !start.is_number() => end,
                _ => break,
            };
            let Some((square, square_end)) = self.square(next) else { break };
            if next > after && self.peek(square_end) == b'.' {
                break;
            }
            if usize::from(written.len) == MOST_SQUARES {
                return None;
            }
            squares.push(square);
            written = Written { len: written.len + 1, takes: matches!(separator, b'x' | b':'), ..written };
            end = square_end;
        }
        Some((written, end))
    }

    /// The end of a time as scoresheets have it after a move: `0.45`, `1.05.20` or `0:45`.
    pub(super) fn time_end(&self, at: usize) -> Option<usize> {
        let (first, start) = self.number(at);
        // With a colon, only a zero tells it from a capture.
        let mark = Some(self.peek(start)).filter(|&mark| mark == b'.' || mark == b':' && first == 0)?;
        let part =
            |at| self.eat(at, &[mark]).and_then(|at| Some(self.number(at).1).filter(|&end| end == at + 2));
        let end = part(start).map(|end| part(end).unwrap_or(end)).filter(|_| matches!(start - at, 1 | 2))?;
        let is_apart = ends_word(self.peek(end)) || matches!(self.peek(end), b',' | b';' | b'*');
        (is_apart && !matches!(self.peek(self.skip_blanks(end)), b'-' | b'x' | b':')).then_some(end)
    }
}
