//! Walks the game trees of draughts and morris: [`ParallelPerft`] counts them, [`Playouts`] samples them,
//! [`Search`] finds the best move to a depth, and [`Engine`] plays as strongly as it can.
//!
//! All the features are on by default, and none changes a result.
//!
//! | Feature | Adds |
//! |---|---|
//! | `perft` | [`ParallelPerft`], [`UniquePerft`], [`Comparison`] and [`Playouts`] |
//! | `engine` | [`Engine`], [`Search`] and [`Level`] |
//! | `memory-check` | [`Engine::set_hash_mib`], which asks the system how much memory is free |

mod error;
mod limits;
#[cfg(feature = "memory-check")]
mod memory;
mod threads;

#[cfg(feature = "perft")]
mod perft;
#[cfg(feature = "perft")]
mod playout;
#[cfg(feature = "perft")]
mod random;

#[cfg(feature = "engine")]
mod best;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "engine")]
mod fitted;
#[cfg(feature = "engine")]
mod levels;

pub use error::RunError;
pub use limits::MAX_THREADS;
pub use threads::default_threads;

#[cfg(feature = "perft")]
pub use {
    perft::comparison::{CompareError, Comparison, Difference, Disagreement},
    perft::shard::{Shard, ShardError},
    perft::unique::UniquePerft,
    perft::{ParallelPerft, PerftCounts},
    playout::{PlayoutTotals, Playouts},
};

#[cfg(feature = "engine")]
pub use {
    best::analysis::Analysis,
    best::endgames::Endgames,
    best::evaluation::{Evaluation, StandardEvaluation},
    best::score::Score,
    best::search::Search,
    engine::Engine,
    engine::clock::Clock,
    engine::request::Request,
    lautapelit_core::TableValue,
    levels::{Level, ParseLevelError},
};

/// For the trainer and the npm package alone. Any release may change it.
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::engine::engine_with;
    pub use crate::fitted::features::{Blend, Features, WHOLE};
    pub use crate::fitted::weights::Weights;
}
