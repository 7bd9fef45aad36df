//! The moves of a morris class, on whole rows.

pub mod class;
pub mod double_mills;
pub mod graph;
pub mod lines;
mod moving;
pub mod placing;
mod removals;
mod tiles;
