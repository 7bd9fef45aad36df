//! Building tables.

mod band;
pub mod plan;
mod resources;
mod retrograde;
mod small;
pub mod solver;
pub mod step;
mod tally;
mod verify;
