//! The progress bar.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A bar on standard error that is wiped when dropped. It shows on a terminal only, and only once the
/// work has proved long.
#[derive(Debug)]
pub struct Progress(ProgressBar);

impl Progress {
    const QUICK: Duration = Duration::from_millis(300);

    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {elapsed}, {eta} left");
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr());
        let bar = bar
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            // The first part of a long job may take minutes, and the clock should run meanwhile.
            let weak = bar.downgrade();
            let _ = thread::Builder::new().spawn(move || {
                thread::sleep(Self::QUICK);
                if let Some(bar) = weak.upgrade() {
                    bar.set_length(bar.length().unwrap_or(1));
                    bar.enable_steady_tick(Duration::from_millis(500));
                }
            });
        }
        Self(bar)
    }

    /// Prints something without the bar in its way.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.0.length().is_some() { self.0.suspend(print) } else { print() }
    }

    pub fn set(&self, done: u64, total: u64) {
        if self.0.elapsed() > Self::QUICK {
            self.0.update(|state| {
                state.set_len(total);
                state.set_pos(done.max(state.pos()));
            });
        }
    }
}
