//! Long work that leaves the GIL to other threads, and ends on Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{panic, thread};

use pyo3::prelude::*;

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Runs `work`, and sets its flag if a signal's handler raises. Python runs those handlers only on its main
/// thread, so the work goes to another and the caller's thread watches.
pub fn interruptible<T: Send>(py: Python<'_>, work: impl FnOnce(Arc<AtomicBool>) -> T + Send) -> PyResult<T> {
    let stop = Arc::new(AtomicBool::new(false));
    py.detach(|| {
        thread::scope(|scope| {
            let (working, watch) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, || {
                let _until_done = working;
                work(Arc::clone(&stop))
            })?;
            while watch.recv_timeout(BETWEEN_LOOKS) == Err(mpsc::RecvTimeoutError::Timeout) {
                // An interpreter that is shutting down lets no thread back in.
                Python::try_attach(|py| py.check_signals())
                    .unwrap_or(Ok(()))
                    .inspect_err(|_| stop.store(true, Ordering::Relaxed))?;
            }
            Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    })
}
