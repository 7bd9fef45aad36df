//! The most that a job may ask for.

/// The most threads that a job takes.
pub const MAX_THREADS: usize = 1024;

/// The deepest search for a move, in plies.
#[cfg(feature = "engine")]
pub(crate) const MAX_SEARCH_DEPTH: u32 = 128;
