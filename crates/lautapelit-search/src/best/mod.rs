//! The best move, by one exact alpha-beta search for both games. The engine is built of many of the same parts.

pub mod analysis;
pub mod budget;
pub mod endgames;
pub mod evaluation;
pub mod history;
pub mod lines;
pub mod node;
pub mod ordering;
pub mod score;
pub mod search;
pub mod transpositions;
mod tree;
