//! Text in and out: variants, squares, positions and moves.

mod cursor;
pub mod error;
mod memory;
pub mod moves;
pub mod position;
mod square;
mod variant;
