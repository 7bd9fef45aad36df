//! Signals that end the program. None may leave the terminal taken over, or a draft that is not worth keeping.

use std::ffi::c_int;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::{fs, io, thread};

use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2};
use signal_hook::iterator::{Handle, Signals};
use signal_hook::low_level::emulate_default_handler;
use tempfile::NamedTempFile;

use crate::quoting::file_name;

const ENDING: [c_int; 7] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2];

static WATCH: Mutex<Watch> =
    Mutex::new(Watch { handle: None, listener: None, drafts: Vec::new(), kept: None });

/// The ending signal that has come, or 0. The handler itself sets it, before the watching thread wakes.
static ARRIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

struct Watch {
    handle: Option<Handle>,
    listener: Option<Box<dyn Fn(c_int) -> bool + Send>>,
    drafts: Vec<PathBuf>,
    kept: Option<PathBuf>,
}

/// Makes a draft that is removed if a signal ends the program.
pub fn guard_draft(create: impl FnOnce() -> io::Result<NamedTempFile>) -> io::Result<NamedTempFile> {
    let mut watch = Watch::lock();
    watch.start()?;
    let draft = create()?;
    watch.drafts.retain(|earlier| earlier.exists());
    watch.drafts.push(draft.path().to_owned());
    Ok(draft)
}

/// Makes a signal that ends the program leave the draft where `move_aside` puts it, and name it.
pub fn keep_draft(move_aside: impl FnOnce() -> PathBuf) -> PathBuf {
    let (mut watch, path) = (Watch::lock(), move_aside());
    watch.drafts.retain(|draft| *draft != path);
    watch.kept.insert(path).clone()
}

/// Ends the program if a signal is about to. Ctrl-C also ends whatever feeds our input, and what
/// came until then must not pass for the whole. A later signal waits for `work`.
pub fn unless_signalled<T>(work: impl FnOnce() -> T) -> T {
    let (watch, signal) = (Watch::lock(), ARRIVED.load(Ordering::SeqCst));
    if signal != 0 && watch.listener.is_none() {
        watch.obey(signal as c_int);
    }
    work()
}

/// Leaves the ending signals and Ctrl-Z to `listener`, for as long as it answers that it took them.
pub fn forward(listener: impl Fn(c_int) -> bool + Send + 'static) -> io::Result<()> {
    let mut watch = Watch::lock();
    watch.listener = Some(Box::new(listener));
    watch.start()?.add_signal(SIGTSTP)
}

impl Watch {
    fn lock() -> MutexGuard<'static, Self> {
        WATCH.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start(&mut self) -> io::Result<Handle> {
        if let Some(handle) = &self.handle {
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
                let watch = Self::lock();
                if !watch.listener.as_ref().is_some_and(|listener| listener(signal)) {
                    watch.obey(signal);
                }
            }
        })?;
        Ok(self.handle.insert(handle).clone())
    }

    /// Errors are dropped: a draft may be gone already, and there is nobody left to tell.
    fn obey(&self, signal: c_int) {
        if ENDING.contains(&signal) {
            self.drafts.iter().for_each(|draft| drop(fs::remove_file(draft)));
            if let Some(kept) = self.kept.as_ref().filter(|kept| kept.exists()) {
                let _ = writeln!(io::stderr(), "\nstopped: the finished games are in {}", file_name(kept));
            }
        }
        let _ = emulate_default_handler(signal);
    }
}

/// A signal that we were started to ignore, as by `nohup`, stays ignored. Only Linux tells which
/// those are without `unsafe`.
fn not_ignored() -> Vec<c_int> {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    ENDING.into_iter().filter(|signal| ignored >> (signal - 1) & 1 == 0).collect()
}
