//! Progress going out, and a request to stop coming in.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::error::{Result, TableError};

pub type Report<'a> = &'a (dyn Fn(u64, u64) + Sync);

pub struct Progress<'a> {
    done: AtomicU64,
    total: u64,
    report: Report<'a>,
    stop: Option<&'a AtomicBool>,
}

impl<'a> Progress<'a> {
    pub fn new(total: u64, report: Report<'a>, stop: Option<&'a AtomicBool>) -> Self {
        Self { done: AtomicU64::new(0), total, report, stop }
    }

    pub fn advance(&self, work: usize) -> Result<()> {
        let done = self.done.fetch_add(work as u64, Relaxed) + work as u64;
        (self.report)(done.min(self.total), self.total);
        if self.stop.is_some_and(|stop| stop.load(Relaxed)) { Err(TableError::Stopped) } else { Ok(()) }
    }

    /// Counts `work` for a part, however much the part itself reports.
    pub fn part<T>(&self, work: u64, part: impl FnOnce() -> Result<T>) -> Result<T> {
        let before = self.done.load(Relaxed);
        self.advance(0)?;
        let result = part()?;
        self.done.store(before + work, Relaxed);
        (self.report)(before + work, self.total);
        Ok(result)
    }
}
