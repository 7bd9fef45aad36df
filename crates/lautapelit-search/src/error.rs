//! Why a perft or playouts could not be run, or an engine set up.

use std::io;

use lautapelit_core::DepthError;

use crate::MAX_THREADS;

/// Why a perft or playouts could not be run, or an engine set up.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// The depth is past the limit.
    #[error(transparent)]
    Depth(#[from] DepthError),
    /// The number of threads is outside the limits.
    #[error("{0} threads were asked for, and the limits are 1 to {MAX_THREADS}")]
    Threads(usize),
    /// The system would not start the threads.
    #[error("the threads could not be started: {0}")]
    Spawn(io::Error),
    /// The hash table does not fit in memory.
    #[error("a hash table of {wanted} MiB does not fit in this machine's memory{}", free(*.available))]
    #[non_exhaustive]
    Memory {
        /// Its size in MiB.
        wanted: u64,
        /// The MiB that are free, where that is the known cause.
        available: Option<u64>,
    },
    /// The positions of a [`UniquePerft`](crate::UniquePerft) do not fit in memory, or are on course not to.
    #[error("the distinct positions at depth {depth} would not fit in the {available} MiB of memory at hand")]
    #[non_exhaustive]
    TooManyPositions {
        /// The depth at which the memory ran out, or was forecast to.
        depth: u32,
        /// The MiB that the count could use.
        available: u64,
    },
    /// The count is too large for a `u128`.
    #[error("the count does not fit in 128 bits")]
    Overflow,
    /// The caller asked for a stop.
    #[error("the count was stopped")]
    Stopped,
}

fn free(available: Option<u64>) -> String {
    available.map(|mib| format!(", of which this process may take {mib} MiB")).unwrap_or_default()
}
