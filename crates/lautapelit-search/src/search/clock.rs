//! Sharing a player's time among the moves to come.

use std::time::Duration;

/// The time that the side to move has.
///
/// ```
/// use std::time::Duration;
/// use lautapelit_search::{Clock, Request};
///
/// let clock = Clock::new(Duration::from_secs(180)).increment(Duration::from_secs(2));
/// let request = Request::new().clock(clock);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Clock {
    left: Duration,
    increment: Duration,
    moves: Option<u32>,
}

impl Clock {
    /// The most moves that the time is shared among, so that the middle game gets more of it than the ending.
    const HORIZON: u32 = 25;

    /// What a move may lose on its way to whoever runs the clock.
    const LAG: Duration = Duration::from_millis(20);

    /// So much time, for the rest of the game.
    pub const fn new(left: Duration) -> Self {
        Self { left, increment: Duration::ZERO, moves: None }
    }

    /// The time that is added after each move.
    pub const fn increment(self, increment: Duration) -> Self {
        Self { increment, ..self }
    }

    /// The moves, this one included, after which the player gets more time.
    pub const fn moves_to_go(self, moves: u32) -> Self {
        Self { moves: Some(moves), ..self }
    }

    fn share(self) -> Duration {
        let moves = self.moves.unwrap_or(Self::HORIZON).clamp(1, Self::HORIZON);
        let fair = self.left.saturating_add(self.increment.saturating_mul(moves - 1)) / moves;
        fair.saturating_sub(Self::LAG).max(fair / 8)
    }

    /// When to stop even in the middle of a depth.
    pub(super) fn hard_limit(self) -> Duration {
        let spare = (self.left / 4 * 3).min(self.left.saturating_sub(2 * Self::LAG).max(self.left / 4));
        self.share().saturating_mul(3).min(spare)
    }

    /// When to begin no further depth, which would take about as long as all before it.
    pub(super) fn soft_limit(self, is_in_doubt: bool) -> Duration {
        (self.share() / 5).saturating_mul(if is_in_doubt { 7 } else { 3 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_takes_the_whole_clock() {
        let times = [1, 40, 1_000, 600_000].map(Duration::from_millis);
        for (left, increment) in
            times.into_iter().chain([Duration::MAX]).flat_map(|left| times.map(|time| (left, time)))
        {
            let clock = Clock::new(left).increment(increment);
            for clock in [clock, clock.moves_to_go(0), clock.moves_to_go(1), clock.moves_to_go(u32::MAX)] {
                assert!(Duration::ZERO < clock.hard_limit() && clock.hard_limit() < left, "{clock:?}");
            }
        }
    }

    #[test]
    fn a_move_gets_its_share() {
        let clock = Clock::new(Duration::from_secs(100)).moves_to_go(10);
        assert_eq!(
            [clock.soft_limit(false), clock.soft_limit(true), clock.hard_limit()].map(|time| time.as_secs()),
            [5, 13, 29]
        );
    }

    #[test]
    fn a_minute_lasts_a_long_game_with_lag() {
        let after_a_move =
            |left: Duration, _| left.checked_sub(Clock::new(left).soft_limit(true) + Clock::LAG / 2);
        assert!((0..100).try_fold(Duration::from_secs(60), after_a_move).is_some());
    }
}
