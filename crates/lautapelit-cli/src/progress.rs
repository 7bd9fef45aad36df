//! The progress bar.

use std::time::Duration;
use std::{fmt, thread};

use indicatif::{
    HumanDuration, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressState, ProgressStyle,
};

/// A bar on standard error that is wiped when dropped. It shows on a terminal only, and only once the
/// work has proved long.
pub fn bar(name: String) -> ProgressBar {
    const QUICK: Duration = Duration::from_millis(300);
    let style = ProgressStyle::with_template("{prefix}{wide_bar} {percent:>3}%  {elapsed}{time_left}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).with_key("time_left", time_left);
    let bar = ProgressBar::hidden().with_prefix(name).with_style(style).with_finish(ProgressFinish::AndClear);
    let (weak, terminal) = (bar.downgrade(), ProgressDrawTarget::stderr());
    if !terminal.is_hidden() {
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(QUICK);
            let Some(bar) = weak.upgrade() else { return };
            bar.set_draw_target(terminal);
            // The first part of a long job may take minutes, and the clock should run meanwhile.
            bar.enable_steady_tick(Duration::from_millis(500));
        });
    }
    bar
}

/// A bar as the libraries' long jobs take it: a function of the parts that are done, and of all the parts.
pub fn callback() -> impl Fn(u64, u64) + Sync {
    let bar = bar(String::new());
    move |done, total| {
        bar.update(|state| {
            state.set_len(total);
            state.set_pos(done.max(state.pos()));
        });
    }
}

fn time_left(state: &ProgressState, out: &mut dyn fmt::Write) {
    if let Some(left) = estimate(state.elapsed(), state.pos(), state.len().unwrap_or(0)) {
        let _ = write!(out, ", {:#} left", HumanDuration(left));
    }
}

/// Goes by the pace of the whole run. Indicatif's own estimate forgets all but the last seconds, and a part
/// may take minutes.
fn estimate(elapsed: Duration, done: u64, total: u64) -> Option<Duration> {
    Duration::try_from_secs_f64(elapsed.as_secs_f64() * total.checked_sub(done)? as f64 / done as f64).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_is_told_once_a_part_is_done() {
        let minutes = |minutes: u64| Duration::from_secs(60 * minutes);
        assert_eq!(estimate(minutes(10), 0, 8), None);
        assert_eq!(estimate(minutes(10), 2, 8), Some(minutes(30)));
        assert_eq!(estimate(minutes(10), 9, 8), None);
    }
}
