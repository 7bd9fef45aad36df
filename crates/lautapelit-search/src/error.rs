//! Why a perft or playouts could not be run.

use lautapelit_core::{BatchError, DepthError};

use crate::{MAX_THREADS, Shard};

/// Why a perft or playouts could not be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The depth is past the limit.
    #[error(transparent)]
    Depth(#[from] DepthError),
    /// The number of threads is outside the limits.
    #[error("{0} threads were asked for, and the limits are 1 to {MAX_THREADS}")]
    Threads(usize),
    /// The system would not start the threads.
    #[error("the threads could not be started: {0}")]
    Spawn(String),
    /// The hash table does not fit in memory.
    #[error("a hash table of {wanted} MiB does not fit in this machine's memory{}", free(*.available))]
    #[non_exhaustive]
    Memory {
        /// Its size in MiB.
        wanted: u64,
        /// The MiB that are free, where that is the known cause.
        available: Option<u64>,
    },
    /// The shard is malformed or outside the limits.
    #[error("a shard is K/N, with K from 1 to N and N up to {}", Shard::MAX_COUNT)]
    Shard,
    /// The count is too large for a `u128`.
    #[error("the count does not fit in 128 bits")]
    Overflow,
    /// A batch refused a call, which is a fault in this crate.
    #[doc(hidden)]
    #[error(transparent)]
    Batch(#[from] BatchError),
}

fn free(available: Option<u64>) -> String {
    available.map(|mib| format!(", of which {mib} MiB is free")).unwrap_or_default()
}
