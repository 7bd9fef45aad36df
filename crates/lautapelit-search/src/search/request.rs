//! What an engine is asked for, and how long it may take.

use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use lautapelit_core::AnyPosition;
use web_time::Instant;

use super::budget::{Budget, Limits, Question};
use super::clock::Clock;
use super::node::MAX_DEPTH;
use super::pruning::Pruning;
use crate::endgames::Endgames;
use crate::evaluation::noise::Noise;

/// The limits and options of one search by an [`Engine`](crate::Engine).
///
/// The search ends at the first of its limits, or when it has proved a win or a loss. With no limit set, it stops after
/// a second.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Request {
    pub(crate) depth: Option<u32>,
    pub(crate) clock: Option<Clock>,
    pub(crate) lines: usize,
    pub(crate) endgames: Option<Arc<dyn Endgames>>,
    pub(crate) noise: Option<Noise>,
    pub(crate) pruning: Pruning,
    pub(crate) limits: Limits,
}

impl Request {
    /// The best line, with no limit set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops after this depth, at least 1 and at most [`Search::MAX_DEPTH`](crate::Search::MAX_DEPTH). Unless the
    /// search is [exact](Self::exact), forced lines are searched deeper than that, and unlikely ones less deep.
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies.clamp(1, MAX_DEPTH)), ..self }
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

    /// Stops once `is_enough` says so, where no other thread can set a flag. It is asked every few microseconds, and
    /// counts as a limit.
    pub fn stop_when(mut self, is_enough: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Self {
        self.limits.asked = Some(Question(Arc::new(is_enough)));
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

    /// Turns pruning off, so that every move is searched to the same depth. The scores are then those of plain minimax,
    /// and a win is the shortest. The search neither builds on earlier ones nor helps later ones.
    pub fn exact(self) -> Self {
        Self { pruning: Pruning::Off, ..self }
    }

    /// Starts the time, of which the endgame tables get half to make ready. They are given back if they have anything.
    pub(crate) fn start(&self, root: &AnyPosition) -> (Budget, Option<&dyn Endgames>) {
        let Limits { nodes, time, ref stop, ref asked, .. } = self.limits;
        let time = time.into_iter().chain(self.clock.map(Clock::hard_limit)).min();
        let is_limited = self.depth.is_some() || nodes.is_some() || stop.is_some() || asked.is_some();
        let time = time.or((!is_limited).then_some(Duration::from_secs(1)));
        let (began, half) = (Instant::now(), time.map(|time| time / 2));
        let is_ready =
            |endgames: &&dyn Endgames| endgames.prepare(root, stop.clone().unwrap_or_default(), half);
        let endgames = self.endgames.as_deref().filter(is_ready);
        let time = time.map(|time| time - began.elapsed().min(time / 2));
        (Budget::start(Limits { time, ..self.limits.clone() }), endgames)
    }
}
