//! The fast path: numbers and two-square moves in plain ASCII, which is most of any file.
//!
//! It takes only what the general scanner would read the same way, and leaves it the rest.

use super::{FIRST_MOVE, Last, Scanner};
use crate::syntax::{Kind, Name, Token, Written};

/// Holds `32-28`, a space or two, and the start of the next word.
type Window = [u8; 8];

impl Scanner<'_> {
    /// Takes plain words from `end`, the end of the last token, and returns the end of the last of them.
    #[inline(never)]
    pub(super) fn plain_run(&mut self, mut end: usize) -> usize {
        if self.plies < FIRST_MOVE || self.last == Last::Result {
            return end;
        }
        let bytes = self.text.source.as_bytes();
        while self.syntax.tokens.len() < self.most_tokens {
            let Some(&[first, second, ..]) = bytes[end..].first_chunk::<10>() else { break };
            let at = match (first, second) {
                (b' ', b' ' | b'\n') | (b'\n', b' ') => end + 2,
                (b' ' | b'\n', _) => end + 1,
                _ => end,
            };
            let Some(window) = bytes[at..].first_chunk() else { break };
            if let Some((number, length)) = move_number(window) {
                end = at + length;
                let _ = self.push_number(number, at..end);
            } else if let Some((squares, takes, length)) = simple_move(window) {
                let written = Written { first: self.syntax.squares.len() as u32, len: 2, takes };
                end = at + length;
                self.last = Last::Move(end);
                self.syntax.squares.extend(squares);
                self.syntax.tokens.push(Token::new(Kind::Move(written), at..end));
            } else {
                break;
            }
        }
        end
    }
}

#[inline(always)]
fn move_number(window: &Window) -> Option<(u32, usize)> {
    let (number, length) = number(window)?;
    // A `1.` may start the next game, and digits after the dot may be those of a time or a score.
    let is_number = match window[length + 1..] {
        [b'1'..=b'9', b'-' | b'x' | b':', ..] | [b'1'..=b'9', b'0'..=b'9', b'-' | b'x' | b':', ..] => true,
        [next, ..] => !next.is_ascii_digit(),
        [] => false,
    };
    (window[length] == b'.' && number > 1 && is_number).then_some((number.into(), length + 1))
}

/// The squares, whether an `x` joins them, and the length.
#[inline(always)]
fn simple_move(window: &Window) -> Option<([Name; 2], bool, usize)> {
    let (from, to, takes, length) = match *window {
        [file @ b'a'..=b'h', b'a'..=b'h', ..] => (Name::file(file - b'a'), square(&window[1..])?, false, 1),
        _ => {
            let (from, length) = square(window)?;
            let takes = matches!(window[length], b'x' | b':');
            let to = square(&window[length + 1..]).filter(|_| takes || window[length] == b'-')?;
            (from, to, takes, length + 1)
        }
    };
    let (to, length) = (to.0, length + to.1);
    // Only what follows shows that the move has ended, and that it is no result.
    let next = match window[length..] {
        [b' ' | b'\n', b' ' | b'\n', next, ..] | [b' ' | b'\n', next, ..] => next,
        _ => return None,
    };
    let has_ended = matches!(next, b'0'..=b'9' | b'a'..=b'h' | b'{' | b'(');
    (from != to && has_ended).then_some(([from, to], takes, length))
}

#[inline(always)]
fn square(bytes: &[u8]) -> Option<(Name, usize)> {
    match *bytes {
        [file @ b'a'..=b'h', rank @ b'1'..=b'8', ..] => {
            Some((Name::coordinates(file - b'a', rank - b'1'), 2))
        }
        _ => number(bytes).map(|(number, length)| (Name::number(number), length)),
    }
}

/// 1 to 99.
#[inline(always)]
fn number(bytes: &[u8]) -> Option<(u8, usize)> {
    match *bytes {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', ..] => Some((10 * (tens - b'0') + (ones - b'0'), 2)),
        [ones @ b'1'..=b'9', ..] => Some((ones - b'0', 1)),
        _ => None,
    }
}
