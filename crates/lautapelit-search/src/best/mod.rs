//! The best move, by one alpha-beta search for both games.

mod budget;
pub mod evaluation;
pub mod level;
mod ordering;
pub mod score;
pub mod search;
mod transpositions;
mod tree;
