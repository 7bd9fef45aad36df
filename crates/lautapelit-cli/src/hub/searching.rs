//! A search, from its `go` to its `done`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use lautapelit_core::Game;
use lautapelit_search::{Analysis, Engine, Request, Score};
use lautapelit_tables::Prober;

use super::notation::Notation;
use super::settings::Settings;
use super::wire::{complain, say};

pub struct Searching {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    pondering: Arc<AtomicBool>,
}

impl Searching {
    pub fn start(mut engine: Engine, game: Game, level: Request, settings: Settings, ponders: bool) -> Self {
        let (stop, pondering) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(ponders)));
        let request = level.stop_on(Arc::clone(&stop)).ponder_while(Arc::clone(&pondering));
        let waits = Arc::clone(&pondering);
        let thread = thread::spawn(move || {
            let done = think(&mut engine, &game, request, settings);
            // The client expects nothing before its `ponder-hit` or `stop`, however soon the search ends.
            while waits.load(SeqCst) {
                thread::park();
            }
            say(done);
            engine
        });
        Self { thread, stop, pondering }
    }

    /// Makes a ponder search the real one.
    pub fn hit(&self) {
        self.pondering.store(false, SeqCst);
        self.thread.thread().unpark();
    }

    /// Waits until `done` is sent.
    pub fn stop(self) -> Engine {
        self.stop.store(true, SeqCst);
        self.hit();
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// Gives the `done` line.
fn think(
    engine: &mut Engine,
    game: &Game,
    request: Request,
    Settings { notation, tables, .. }: Settings,
) -> String {
    let (started, prober) =
        (Instant::now(), tables.map(|tables| Arc::new(Prober::new(tables, notation.variant))));
    let request = prober.iter().fold(request, |request, prober| request.endgames(prober.clone()));
    let found = engine.run_with_progress(game, &request, |lines| inform(&lines[0], notation, started));
    if let Some(fault) = prober.and_then(|prober| prober.take_fault()) {
        complain(fault.to_string());
    }
    match found {
        Ok(lines) => {
            inform(&lines[0], notation, started);
            let ponder = lines[0].line().get(1).map(|&m| format!(" ponder={}", notation.write(m)));
            format!("done move={}{}", notation.write(lines[0].best_move()), ponder.unwrap_or_default())
        }
        Err(_) => {
            complain("the game is over, so there is no move".into());
            "done".into()
        }
    }
}

fn inform(found: &Analysis, notation: Notation, started: Instant) {
    let (depth, nodes, time) = (found.depth(), found.nodes(), started.elapsed().as_secs_f64());
    let (score, nps) = (men(found.score()), nodes as f64 / time.max(1e-6) / 1e6);
    let line = found.line().iter().map(|&m| notation.write(m)).collect::<Vec<_>>().join(" ");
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
