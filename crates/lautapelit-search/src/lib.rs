//! Walks the game trees of draughts and morris: [`ParallelPerft`] counts them, [`Playouts`] samples them,
//! [`Engine`] and [`Search`] find the best move, and [`Computer`] plays at a [`Level`].
//!
//! All the features are on by default, and none changes a result.
//!
//! | Feature | Adds |
//! |---|---|
//! | `perft` | [`ParallelPerft`], [`UniquePerft`], [`Comparison`] and [`Playouts`] |
//! | `engine` | [`Engine`], [`Search`] and [`Computer`] |
//! | `weights` | The engine's built-in weights, 4 MB in all: [`Engine::new`], [`Computer::new`] and [`Level::choose`] |
//! | `specialize` | Faster copies of the search for tammi, English, international and mylläri |
//! | `memory-check` | [`Engine::set_hash_mib`], which asks the system how much memory is free |
//!
//! The feature `conformance`, which is off by default, adds `ParallelPerft::compare_widely`.

// The tables' solver takes only the limits on threads and memory.
#![cfg_attr(not(any(feature = "perft", feature = "engine")), allow(dead_code))]

mod error;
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
mod computer;
#[cfg(feature = "engine")]
mod endgames;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "engine")]
mod evaluation;
#[cfg(feature = "engine")]
mod exact;
#[cfg(feature = "engine")]
mod score;
#[cfg(feature = "engine")]
mod search;

pub use error::RunError;
#[cfg(feature = "memory-check")]
pub use memory::free_mib;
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
    computer::Computer,
    computer::level::{Level, ParseLevelError},
    endgames::{Endgames, GameValues, value::GameValue},
    engine::Engine,
    evaluation::Evaluation,
    evaluation::patterns::{file::WeightsError, weights::Weights},
    evaluation::standard::StandardEvaluation,
    exact::Search,
    lautapelit_core::TableValue,
    score::Score,
    search::{analysis::Analysis, budget::StopOnDrop, clock::Clock, request::Request},
};

/// The most threads that a job takes.
pub const MAX_THREADS: usize = 1024;

/// For the trainer and the npm package alone. Any release may change it.
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::evaluation::patterns::blend::{Blend, WHOLE};
    pub use crate::evaluation::patterns::book::Book;
    pub use crate::evaluation::patterns::features::Features;
    pub use crate::evaluation::patterns::network::{HIDDEN, HIDDEN_ONE, INPUTS, Inputs, OUTPUT_ONE, ROWS};
}
