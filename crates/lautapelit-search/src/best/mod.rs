//! The best move, by one alpha-beta search for both games.

mod budget;
mod evaluation;
mod level;
mod ordering;
mod score;
mod search;
mod table;
mod tree;

pub use evaluation::{Evaluation, StandardEvaluation};
pub use level::{Level, ParseLevelError};
pub use score::Score;
pub use search::{Analysis, Search};
