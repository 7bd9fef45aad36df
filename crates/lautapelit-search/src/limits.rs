//! The most that a job may ask for.

/// The most threads that a job takes.
pub const MAX_THREADS: usize = 1024;
