//! Results, in any scoring.

use super::text::{END, HALF, Text};

/// What a result gives the first mover and the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    /// In hundredths of a point.
    pub points: [u32; 2],
    /// It says more than who won, as `4-6` and `1+ - 1-` do.
    pub is_graded: bool,
}

impl Score {
    /// Reads a text that is a score and nothing else.
    pub fn parse(text: &str) -> Option<Self> {
        let text = Text::new(text);
        let (score, end) = text.score(text.skip_space(0).0)?;
        (text.peek(text.skip_space(end).0) == END).then_some(score)
    }

    /// Whether the sides share the two points of one game, as they do in any scoring of a draw.
    pub fn is_shared(self) -> bool {
        self.points.iter().sum::<u32>() == 200 && !self.points.contains(&0)
    }
}

impl Text<'_> {
    /// The score at `at`, and its end. Many a move looks like one.
    pub(super) fn score(&self, at: usize) -> Option<(Score, usize)> {
        let spaced = |at, symbols: &[u8]| {
            symbols.iter().try_fold(at, |at, &one| self.eat(self.skip_blanks(at), &[one]))
        };
        if let (b'1', next) = self.symbol(at)
            && let Some(end) = spaced(next, b"+-1-").or_else(|| spaced(next, b"--1+"))
        {
            return Some((Score { points: [100, 100], is_graded: true }, end));
        }
        // The standard prints some scores of the Goes system with a dash before them.
        let (first, middle) = self.points(self.eat(at, b"-").unwrap_or(at))?;
        let second = match self.symbol(self.skip_blanks(middle)) {
            (b'-' | b':', next) => self.points(self.skip_space(next).0),
            _ => None,
        };
        let (second, end) = second.or((first == 50).then_some((50, middle)))?;
        let is_graded =
            !matches!([first, second], [0, 0 | 100 | 200] | [100 | 200, 0] | [50, 50] | [100, 100]);
        let goes_on = matches!(self.peek(end), b'0'..=b'9' | b'/' | b'-' | b'x' | b':');
        (!goes_on).then_some((Score { points: [first, second], is_graded }, end))
    }

    /// The end of a score that nothing else could be taken for.
    pub(super) fn result_end(&self, at: usize) -> Option<usize> {
        let (score, end) = self.score(at)?;
        let text = &self.source[at..end];
        let is_padded = |number: &str| number.len() > 1 && number.starts_with('0');
        let is_result = match (score.points, text.matches(['.', ',']).count()) {
            ([50, 50 | 150], _) => true,
            ([first, second], 2) => first + second == 200,
            // With one dot it starts with a move number, and with a padded number it is a time or a move.
            (_, 1) => false,
            _ if text.split(|c: char| !c.is_ascii_digit()).any(is_padded) => false,
            // A king on 1 can capture its way back to 1.
            ([100, 100], _) => !text.contains(':') || !self.play_follows(end),
            ([0, other] | [other, 0], _) => other <= 1000,
            _ => false,
        };
        is_result.then_some(end)
    }

    /// One side's hundredths: `2`, `½`, `1 1/2` or `1.01`.
    fn points(&self, at: usize) -> Option<(u32, usize)> {
        let half = |at| self.eat(at, &[HALF]).or_else(|| self.eat(at, b"1/2"));
        let (whole, end) = self.number(at);
        if let Some(end) = half(at) {
            return Some((50, end));
        } else if whole == 1
            && let Some(end) = half(self.skip_blanks(end))
        {
            return Some((150, end));
        }
        let (decimals, last) =
            self.eat(end, b".").or(self.eat(end, b",")).map_or((0, end), |at| self.number(at));
        (1..=3).contains(&(end - at)).then(|| match last - end {
            2 => (100 * whole + 10 * decimals, last),
            3 => (100 * whole + decimals, last),
            _ => (100 * whole, end),
        })
    }
}
