//! How long a reviewer looks.

use std::fmt;
use std::time::Duration;

use lautapelit_search::Request;

const USUAL_NODES: u64 = 250_000;

/// A move in doubt gets this many times the nodes of the first look, and at least so many.
const DEEPER: u64 = 6;
const LEAST_DEEP_NODES: u64 = 400_000;

/// The limits of the first look at each position. With none it gets 250,000 nodes, which gives the same review on
/// every machine. A move that may be a mistake is then searched again, six times as long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Effort {
    depth: Option<u32>,
    nodes: Option<u64>,
    time: Option<Duration>,
}

impl Effort {
    /// The usual effort.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`Request::depth`].
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// As [`Request::nodes`].
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// As [`Request::time`].
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    fn or_usual(self) -> Self {
        if self == Self::new() { self.nodes(USUAL_NODES) } else { self }
    }

    pub(super) fn first_look(self) -> Request {
        let Self { depth, nodes, time } = self.or_usual();
        let request = depth.into_iter().fold(Request::new(), Request::depth);
        time.into_iter().fold(nodes.into_iter().fold(request, Request::nodes), Request::time)
    }

    /// Given the nodes that the first look took.
    pub(super) fn second_look(nodes: u64) -> Request {
        Request::new().nodes(nodes.saturating_mul(DEEPER).max(LEAST_DEEP_NODES))
    }
}

/// Such as `depth 10`, `250000 nodes` or `depth 20 500 ms`.
impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { depth, nodes, time } = self.or_usual();
        let limits = [
            depth.map(|depth| format!("depth {depth}")),
            nodes.map(|nodes| format!("{nodes} nodes")),
            time.map(|time| format!("{} ms", time.as_millis())),
        ];
        f.pad(&Vec::from_iter(limits.into_iter().flatten()).join(" "))
    }
}
