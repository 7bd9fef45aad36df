//! Morris: its layout, and its moves on whole rows.

pub mod class;
pub mod double_mills;
pub mod graph;
pub mod layout;
pub mod lines;
mod moving;
mod orbits;
mod patterns;
pub mod placing;
mod points;
mod removals;
mod tiles;
