//! The best move, by one alpha-beta search for both games.

mod budget;
pub mod endgames;
pub mod evaluation;
pub mod level;
mod ordering;
mod perfect;
pub mod score;
pub mod search;
mod transpositions;
mod tree;
