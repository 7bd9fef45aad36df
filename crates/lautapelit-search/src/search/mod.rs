//! The one search of both games. [`deepening`] repeats [`root`] at growing depths, [`tree`] searches below it, and
//! [`pruning`] holds the guesses that make it selective.

pub mod analysis;
pub mod budget;
pub mod clock;
pub mod deepening;
pub mod history;
pub mod node;
mod ordering;
pub mod pruning;
pub mod request;
mod root;
mod solved;
pub mod table;
mod tree;
