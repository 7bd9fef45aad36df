//! Walks the game trees of draughts and morris: [`ParallelPerft`] counts them, [`Playouts`] samples them,
//! and [`Search`] finds the best move.

mod best;
mod error;
mod perft;
mod playout;
mod random;
mod threads;

pub use best::{Analysis, Evaluation, Level, ParseLevelError, Score, Search, StandardEvaluation};
pub use error::RunError;
pub use perft::{ParallelPerft, PerftCounts, Shard, ShardError};
pub use playout::{PlayoutTotals, Playouts};
pub use threads::{MAX_THREADS, default_threads};
