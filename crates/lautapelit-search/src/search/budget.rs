//! When a search has to stop.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use lautapelit_core::Move;
use web_time::Instant;

/// The limits that can cut a search short in the middle of a depth.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    pub stop: Option<Arc<AtomicBool>>,
    pub asked: Option<Question>,
    /// While this is set, time does not run out.
    pub pondering: Option<Arc<AtomicBool>>,
}

/// Tells whether to stop.
#[derive(Clone)]
pub struct Question(pub Arc<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>);

impl fmt::Debug for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Question")
    }
}

/// A flag for [`stop_on`](crate::Request::stop_on) that is set when this is dropped, so that no search outlives the one
/// who waits for it.
#[derive(Debug, Default)]
pub struct StopOnDrop(Arc<AtomicBool>);

impl StopOnDrop {
    /// The flag to give to a search.
    pub fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0)
    }
}

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn is_set(flag: Option<&AtomicBool>) -> bool {
    flag.is_some_and(|flag| flag.load(Ordering::Relaxed))
}

/// A limit was reached.
#[derive(Debug)]
pub struct Stopped;

/// A result, or nothing if a limit was reached.
pub type Searched<T = i32> = Result<T, Stopped>;

/// Counts a search's work against its limits.
pub struct Budget {
    limits: Limits,
    started: Instant,
    nodes: u64,
}

impl Budget {
    /// Ordinary nodes take well under a microsecond, so the clock is read once for this many.
    const NODES_PER_POLL: u64 = 64;

    /// A position with a capture this long can take a thousand times longer to generate.
    const LONG_CAPTURE: usize = 4;

    pub fn start(limits: Limits) -> Self {
        Self { limits, started: Instant::now(), nodes: 0 }
    }

    /// Another budget, of so many nodes and at most half of the time that this one has left.
    pub fn share(&self, nodes: u64) -> Self {
        let time = self.limits.time.map(|time| time.saturating_sub(self.started.elapsed()) / 2);
        Self::start(Limits { nodes: Some(nodes), time, ..self.limits.clone() })
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline]
    pub fn enter_node(&mut self) -> Result<(), Stopped> {
        if self.limits.nodes == Some(self.nodes) {
            return Err(Stopped);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(Self::NODES_PER_POLL) { self.poll() } else { Ok(()) }
    }

    /// Lets a search stop in the middle of one heavy position's moves.
    #[inline]
    pub fn generated(&self, m: Move) -> Result<(), Stopped> {
        if m.is_capture() && m.captures().len() >= Self::LONG_CAPTURE { self.poll() } else { Ok(()) }
    }

    /// Whether this much time has gone, and counts.
    pub fn has_taken(&self, time: Duration) -> bool {
        !is_set(self.limits.pondering.as_deref()) && self.started.elapsed() >= time
    }

    #[cold]
    pub fn poll(&self) -> Result<(), Stopped> {
        let late = self.limits.time.is_some_and(|time| self.has_taken(time));
        let is_asked = self.limits.asked.as_ref().is_some_and(|asked| asked.0());
        if is_set(self.limits.stop.as_deref()) || late || is_asked { Err(Stopped) } else { Ok(()) }
    }
}
