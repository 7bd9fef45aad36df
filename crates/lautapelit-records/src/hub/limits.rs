//! The limits that `level` sets.

use std::time::Duration;

use super::error::HubError;
use super::line::Line;

/// What the `level` lines before a `go` have set. As in Scan, they add up, and last until the next `pos` or `go`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// In plies.
    pub depth: Option<u32>,
    /// The positions to visit.
    pub nodes: Option<u64>,
    /// The time for this move.
    pub move_time: Option<Duration>,
    /// The time on the clock, with this move's increment.
    pub time_left: Option<Duration>,
    /// The time that each later move adds.
    pub increment: Duration,
    /// The moves, this one included, after which the player gets more time.
    pub moves_to_go: Option<u32>,
    /// Whether the client will send `stop`, so that the search needs no limit.
    pub infinite: bool,
}

impl Limits {
    /// Takes in a `level` line. One with a `time` sets the whole clock anew.
    ///
    /// # Errors
    /// If a value is no number. The line still ends `infinite`, since the client now waits for a move.
    pub fn add(&mut self, line: &Line<'_>) -> Result<(), HubError> {
        self.infinite = line.get("infinite").is_some();
        let (time, increment) = (line.number::<f64>("time")?, line.number::<f64>("inc")?);
        let earlier = match time {
            Some(_) => Self { increment: Duration::ZERO, moves_to_go: None, ..*self },
            None => *self,
        };
        *self = Self {
            depth: line.number("depth")?.or(earlier.depth),
            nodes: line.number("nodes")?.or(earlier.nodes),
            move_time: line.number("move-time")?.map(duration).or(earlier.move_time),
            // The increment comes before the move, so the time alone can be negative.
            time_left: time.map(|time| duration(time + increment.unwrap_or(0.0))).or(earlier.time_left),
            increment: increment.map_or(earlier.increment, duration),
            moves_to_go: line.number("moves")?.or(earlier.moves_to_go).filter(|&moves| moves > 0),
            ..earlier
        };
        Ok(())
    }

    /// Whether nothing limits the search, and the client will not stop it either.
    pub fn is_unset(&self) -> bool {
        !self.infinite && (self.depth, self.nodes, self.move_time, self.time_left) == (None, None, None, None)
    }
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX)
}
