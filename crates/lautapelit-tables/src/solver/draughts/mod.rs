//! The moves of a draughts class.

mod arrangements;
pub mod class;
mod exits;
mod forward;
pub mod graph;
