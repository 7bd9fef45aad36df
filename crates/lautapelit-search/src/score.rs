//! What a position is worth.

use std::fmt;

/// What a man is worth.
pub(crate) const MAN: i32 = 100;

/// The value of a win on the board. Each ply before it takes one off.
pub(crate) const WIN: i32 = 30_000;

/// More than any score.
pub(crate) const INFINITE: i32 = WIN + 1;

/// The estimate of a table's win that is not proved under the draw rules, or has no length.
pub(crate) const TABLE_LEAD: i32 = 15 * MAN;

/// A score beyond this is a forced end. The engine's estimates stay within it.
pub(crate) const DECIDED: i32 = Score::MAX_ESTIMATE / 4;

/// What a position is worth to the side to move. A greater score is better: a quick win, a slow win,
/// any estimate, a slow loss, a quick loss.
///
/// It displays in men (`+0.35`) or in plies (`win in 5`, `loss in 4`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// An even position, or a draw.
    pub const EVEN: Self = Self(0);

    /// The most that a position without a forced win is worth, in hundredths of a man.
    pub const MAX_ESTIMATE: i32 = 20_000;

    /// The score in hundredths of a man. A win in `n` plies is `30_000 - n`, and a loss its negative.
    pub const fn hundredths(self) -> i32 {
        self.0
    }

    /// The plies to a forced end: positive for a win, negative for a loss.
    pub const fn win_in(self) -> Option<i32> {
        if self.0.abs() > Self::MAX_ESTIMATE { Some(self.0.signum() * WIN - self.0) } else { None }
    }

    /// Whether it is over 50 men either way. This crate's evaluations never give so much, so with them it is a forced
    /// end.
    pub const fn is_decided(self) -> bool {
        self.0.abs() > DECIDED
    }

    /// The same score, seen `plies` earlier in the game. A forced end is then further off.
    pub(crate) const fn earlier(self, plies: i32) -> Self {
        if self.win_in().is_some() { Self(self.0 - self.0.signum() * plies) } else { self }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.win_in() {
            Some(plies @ 0..) => format!("win in {plies}"),
            Some(plies) => format!("loss in {}", -plies),
            None => format!("{:+.2}", f64::from(self.0) / 100.0),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_over_fifty_men_is_decided() {
        for (hundredths, is_decided) in [(0, false), (5_000, false), (5_001, true), (WIN - 9, true)] {
            assert_eq!([1, -1].map(|sign| Score(sign * hundredths).is_decided()), [is_decided; 2]);
        }
    }
}
