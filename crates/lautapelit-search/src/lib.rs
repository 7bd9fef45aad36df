//! Walks the game trees of draughts and morris: [`ParallelPerft`] counts them, [`Playouts`] samples them,
//! and [`Search`] finds the best move.

mod best;
mod error;
mod limits;
mod memory;
mod perft;
mod playout;
mod random;
mod threads;

pub use best::endgames::{Endgames, TableValue};
pub use best::evaluation::{Evaluation, StandardEvaluation};
pub use best::level::{Level, ParseLevelError};
pub use best::score::Score;
pub use best::search::{Analysis, Search};
pub use error::RunError;
pub use limits::MAX_THREADS;
pub use perft::comparison::{CompareError, Comparison, Difference, Disagreement};
pub use perft::shard::{Shard, ShardError};
pub use perft::unique::UniquePerft;
pub use perft::{ParallelPerft, PerftCounts};
pub use playout::{PlayoutTotals, Playouts};
pub use threads::default_threads;
