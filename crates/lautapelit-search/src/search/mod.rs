//! The one search of both games. [`deepening`] repeats [`root`] at growing depths, [`tree`] searches below it, and
//! [`pruning`] holds all that makes it selective.

pub mod analysis;
pub mod budget;
pub mod clock;
pub mod deepening;
mod history;
pub mod node;
mod ordering;
pub mod pruning;
mod pv;
pub mod request;
mod root;
pub mod table;
mod tree;
