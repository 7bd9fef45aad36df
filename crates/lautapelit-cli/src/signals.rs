//! Signals that end the program. None may leave the terminal taken over, or a draft that is not worth keeping.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::{fs, io, thread};

use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2};
use signal_hook::iterator::{Handle, Signals};
use signal_hook::low_level::emulate_default_handler;

const ENDING: [c_int; 7] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2];

static WATCH: Mutex<Watch> = Mutex::new(Watch { handle: None, listener: None, cleanup: None });

/// The ending signal that has come, or 0. The handler itself sets it, before the watching thread wakes.
static ARRIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// What is to be done before a signal ends the program.
type Cleanup = Option<Box<dyn Fn() + Send>>;

struct Watch {
    handle: Option<Handle>,
    listener: Option<Box<dyn Fn(c_int) -> bool + Send>>,
    cleanup: Cleanup,
}

/// Ends the program if a signal is about to. Ctrl-C also ends whatever feeds our input, and what
/// came until then must not pass for the whole. A later signal waits for `work`.
pub fn unless_signalled<T>(work: impl FnOnce(&mut Cleanup) -> T) -> T {
    let (mut watch, signal) = (lock(), ARRIVED.load(Ordering::SeqCst));
    if signal != 0 && watch.listener.is_none() {
        obey(signal as c_int, &watch.cleanup);
    }
    work(&mut watch.cleanup)
}

/// Leaves the ending signals and Ctrl-Z to `listener`, for as long as it answers that it took them.
pub fn forward(listener: impl Fn(c_int) -> bool + Send + 'static) -> io::Result<()> {
    lock().listener = Some(Box::new(listener));
    watch()?.add_signal(SIGTSTP)
}

/// Catches the ending signals from now on.
pub fn watch() -> io::Result<Handle> {
    let mut watch = lock();
    if let Some(handle) = &watch.handle {
        return Ok(handle.clone());
    }
    let caught = not_ignored();
    let mut signals = Signals::new(&caught)?;
    for signal in caught {
        signal_hook::flag::register_usize(signal, Arc::clone(&ARRIVED), signal as usize)?;
    }
    let handle = signals.handle();
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let watch = lock();
            if !watch.listener.as_ref().is_some_and(|listener| listener(signal)) {
                obey(signal, &watch.cleanup);
            }
        }
    })?;
    Ok(watch.handle.insert(handle).clone())
}

fn lock() -> MutexGuard<'static, Watch> {
    WATCH.lock().unwrap_or_else(PoisonError::into_inner)
}

fn obey(signal: c_int, cleanup: &Cleanup) {
    cleanup.iter().filter(|_| ENDING.contains(&signal)).for_each(|cleanup| cleanup());
    let _ = emulate_default_handler(signal);
}

/// A signal that we were started to ignore, as by `nohup`, stays ignored. Only Linux tells which
/// those are without `unsafe`.
fn not_ignored() -> Vec<c_int> {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    ENDING.into_iter().filter(|signal| ignored >> (signal - 1) & 1 == 0).collect()
}
