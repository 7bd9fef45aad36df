//! A search, from its `go` to its `done`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use lautapelit_core::Game;
use lautapelit_records::hub::{Limits, Notation};
use lautapelit_search::{Analysis, Clock, Computer, Request, Score};

use super::output::{complain, say};

pub struct Searching {
    thread: JoinHandle<Computer>,
    stop: Arc<AtomicBool>,
    pondering: Arc<AtomicBool>,
}

impl Searching {
    pub fn start(
        mut computer: Computer,
        game: Game,
        limits: Limits,
        notation: Notation,
        ponders: bool,
    ) -> Self {
        let (stop, pondering) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(ponders)));
        let request = request(limits).stop_on(Arc::clone(&stop)).ponder_while(Arc::clone(&pondering));
        let waits = Arc::clone(&pondering);
        let thread = thread::spawn(move || {
            let done = search(&mut computer, &game, request, notation);
            // The client expects nothing before its `ponder-hit` or `stop`, however soon the search ends.
            while waits.load(SeqCst) {
                thread::park();
            }
            say(done);
            computer
        });
        Self { thread, stop, pondering }
    }

    /// Makes a ponder search the real one.
    pub fn hit(&self) {
        self.pondering.store(false, SeqCst);
        self.thread.thread().unpark();
    }

    /// Waits until `done` is sent.
    pub fn stop(self) -> Computer {
        self.stop.store(true, SeqCst);
        self.hit();
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn request(limits: Limits) -> Request {
    /// Enough to see a piece that hangs, even when the flag is about to fall.
    const LEAST: Duration = Duration::from_millis(4);
    let clock = limits.time_left.map(|left| Clock::new(left.max(LEAST)).increment(limits.increment));
    let clock = clock.map(|clock| limits.moves_to_go.into_iter().fold(clock, Clock::moves_to_go));
    let time = if limits.is_unset() { Some(Duration::from_secs(1)) } else { limits.move_time };
    let request = limits.depth.into_iter().fold(Request::new(), Request::depth);
    let request = limits.nodes.into_iter().fold(request, Request::nodes);
    let request = time.into_iter().fold(request, Request::time);
    clock.into_iter().fold(request, Request::clock)
}

/// Gives the `done` line.
fn search(computer: &mut Computer, game: &Game, request: Request, notation: Notation) -> String {
    let started = Instant::now();
    let found = computer.analyse(game, request, |lines| inform(&lines[0], notation, started));
    computer.take_fault().into_iter().for_each(complain);
    let Ok(lines) = found else {
        complain("the game is over, so there is no move");
        return "done".into();
    };
    inform(&lines[0], notation, started);
    let ponder = lines[0].line().get(1).map(|&m| format!(" ponder={}", notation.write_move(m)));
    format!("done move={}{}", notation.write_move(lines[0].best_move()), ponder.unwrap_or_default())
}

fn inform(found: &Analysis, notation: Notation, started: Instant) {
    let (depth, nodes, time) = (found.depth(), found.nodes(), started.elapsed().as_secs_f64());
    let (score, nps) = (men(found.score()), nodes as f64 / time.max(1e-6) / 1e6);
    let line = notation.write_moves(found.line());
    say(format_args!(
        "info depth={depth} score={score:.2} nodes={nodes} time={time:.3} nps={nps:.1} pv=\"{line}\""
    ));
}

/// Clients take a score beyond 90 men for a forced end.
fn men(score: Score) -> f64 {
    let hundredths = match score.win_in() {
        Some(plies) => plies.signum() * (10_000 - plies.abs().min(999)),
        None => score.hundredths().clamp(-8_900, 8_900),
    };
    f64::from(hundredths) / 100.0
}
