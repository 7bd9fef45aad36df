//! Parallel perft, playouts and best-move search for draughts and morris.

mod best;

pub use best::{Analysis, Evaluation, Level, ParseLevelError, Score, Search, StandardEvaluation};
