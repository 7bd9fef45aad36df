//! What an engine is asked for, and how long it may take.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::clock::Clock;
use crate::best::budget::Limits;
use crate::best::endgames::Endgames;
use crate::best::evaluation::blur::Blur;
use crate::limits::MAX_SEARCH_DEPTH;

/// The limits and options of one search by an [`Engine`](crate::Engine).
///
/// The search ends at the first of its limits, or when it has proved a win or a loss. With no limit set, it stops after
/// a second.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Request {
    pub(super) depth: Option<u32>,
    pub(super) clock: Option<Clock>,
    pub(super) lines: usize,
    pub(super) endgames: Option<Arc<dyn Endgames>>,
    pub(super) blur: Option<Blur>,
    limits: Limits,
}

impl Request {
    /// The best line, with no limit set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops after this depth, at least 1 and at most [`Search::MAX_DEPTH`](crate::Search::MAX_DEPTH). Forced lines
    /// are searched deeper than that, and unlikely ones less deep.
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies.clamp(1, MAX_SEARCH_DEPTH)), ..self }
    }

    /// Stops when the calling thread has visited this many positions.
    pub fn nodes(mut self, nodes: u64) -> Self {
        self.limits.nodes = Some(nodes);
        self
    }

    /// Stops this long after it began.
    pub fn time(mut self, time: Duration) -> Self {
        self.limits.time = Some(time);
        self
    }

    /// Takes a share of the time that the side to move has left: more for a hard choice, and next to none for a forced
    /// move.
    pub fn clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Stops once another thread sets `stop`. It counts as a limit, so with no other the search goes on until then.
    pub fn stop_on(mut self, stop: Arc<AtomicBool>) -> Self {
        self.limits.stop = Some(stop);
        self
    }

    /// Thinks on the opponent's time: the [time](Self::time) and the [clock](Self::clock) do not end the search while
    /// `pondering` is set. Clear it when the expected move is played, and the time spent so far then counts.
    ///
    /// The other limits and a proved end still stop it, so hold its move back until the opponent has played.
    pub fn ponder_while(mut self, pondering: Arc<AtomicBool>) -> Self {
        self.limits.pondering = Some(pondering);
        self
    }

    /// Finds this many best moves, each with its score and line. It is at least one, and at most all the legal moves.
    pub fn lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Takes the values of the positions that endgame tables know, and searches no further there. An engine remembers
    /// scores, so [clear](crate::Engine::clear) it when you give it other tables than before.
    pub fn endgames(self, endgames: Arc<dyn Endgames>) -> Self {
        Self { endgames: Some(endgames), ..self }
    }

    pub(crate) fn blur(self, blur: Blur) -> Self {
        Self { blur: Some(blur), ..self }
    }

    pub(super) fn limits(&self) -> Limits {
        let time = self.limits.time.into_iter().chain(self.clock.map(Clock::longest)).min();
        let limits = Limits { time, ..self.limits.clone() };
        if self.depth.is_some() { limits } else { limits.or_a_second() }
    }
}
