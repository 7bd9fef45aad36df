//! Draughts: its layout, and its moves.

mod arrangements;
pub mod class;
mod exits;
pub mod graph;
pub mod layout;
mod squares;
mod survey;
