//! What the command and the web page share: the sentences that players read, who plays, and what a touch does.
//!
//! This crate serves those two alone, and any release may change it.

mod language;
mod player;
mod touch;

pub use language::faults::example_move;
pub use language::{Language, capitalized};
pub use player::{Player, Players, UnknownPlayer};
pub use touch::{Stage, Turn, touch};
