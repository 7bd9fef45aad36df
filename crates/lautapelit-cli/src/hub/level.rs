//! The limits that `level` sets.

use std::str::FromStr;
use std::time::Duration;

use lautapelit_play::shortened;
use lautapelit_search::{Clock, Request};

use super::wire::Line;

/// For a client that sets none.
pub fn usual() -> Request {
    Request::new().time(Duration::from_secs(1))
}

pub fn parse(line: &Line<'_>) -> Result<Request, String> {
    /// Enough to see a piece that hangs, even when the flag is about to fall.
    const LEAST: Duration = Duration::from_millis(4);
    let (depth, nodes, move_time) =
        (number(line, "depth")?, number(line, "nodes")?, seconds(line, "move-time")?);
    let (time, increment) = (seconds(line, "time")?, seconds(line, "inc")?.unwrap_or(0.0));
    let moves = number(line, "moves")?.filter(|&moves| moves > 0);
    if (depth, nodes, move_time, time, line.get("infinite")) == (None, None, None, None, None) {
        return Ok(usual());
    }
    // The protocol adds the increment before the move, so the time alone can be negative.
    let clock =
        time.map(|time| Clock::new(duration(time + increment).max(LEAST)).increment(duration(increment)));
    let clock = clock.map(|clock| moves.into_iter().fold(clock, Clock::moves_to_go));
    let request = depth.into_iter().fold(Request::new(), Request::depth);
    let request = nodes.into_iter().fold(request, Request::nodes);
    let request = move_time.map(duration).into_iter().fold(request, Request::time);
    Ok(clock.into_iter().fold(request, Request::clock))
}

fn number<T: FromStr>(line: &Line<'_>, name: &str) -> Result<Option<T>, String> {
    let parse = |text: &str| text.parse().map_err(|_| format!("{name} cannot be '{}'", shortened(text)));
    line.get(name).map(parse).transpose()
}

fn seconds(line: &Line<'_>, name: &str) -> Result<Option<f64>, String> {
    match number::<f64>(line, name)? {
        Some(seconds) if !seconds.is_finite() => Err(format!("{name} must be a number of seconds")),
        seconds => Ok(seconds),
    }
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX)
}
