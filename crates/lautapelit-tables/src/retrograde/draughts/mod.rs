//! The moves of a draughts class.

mod arrangements;
pub mod exits;
mod forward;
pub mod graph;
