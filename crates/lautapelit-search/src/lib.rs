//! Walks the game trees of draughts and morris: [`ParallelPerft`] counts them, [`Playouts`] samples them,
//! [`Search`] finds the best move to a depth, and [`Engine`] plays as strongly as it can.

mod best;
mod engine;
mod error;
mod fitted;
mod levels;
mod limits;
mod memory;
mod perft;
mod playout;
mod random;
mod threads;

pub use best::analysis::Analysis;
pub use best::endgames::{Endgames, TableValue};
pub use best::evaluation::{Evaluation, StandardEvaluation};
pub use best::score::Score;
pub use best::search::Search;
pub use engine::Engine;
pub use engine::clock::Clock;
pub use engine::request::Request;
pub use error::RunError;
pub use levels::{Level, ParseLevelError};
pub use limits::MAX_THREADS;
pub use perft::comparison::{CompareError, Comparison, Difference, Disagreement};
pub use perft::shard::{Shard, ShardError};
pub use perft::unique::UniquePerft;
pub use perft::{ParallelPerft, PerftCounts};
pub use playout::{PlayoutTotals, Playouts};
pub use threads::default_threads;

/// For the trainer and the npm package alone. Any release may change it.
#[doc(hidden)]
pub mod unstable {
    pub use crate::engine::engine_with;
    pub use crate::fitted::features::{Blend, Features, WHOLE};
    pub use crate::fitted::weights::Weights;
}
