//! What the command, the web page and the packages for other languages share: the sentences that players read, who
//! plays, what a touch does, and with the feature `tables` the engine's way to the endgame tables.
//!
//! This crate serves those alone, and any release may change it.

mod command;
mod language;
mod player;
#[cfg(feature = "tables")]
mod prober;
mod texts;
mod touch;

pub use command::{Command, is_yes};
pub use language::faults::example_move;
pub use language::{Language, capitalized};
pub use player::{Player, Players, UnknownPlayer};
#[cfg(feature = "tables")]
pub use prober::{Prober, build_if_small, table_value};
pub use texts::{comments, line, pdn, refused_variant, shortened};
pub use touch::{Stage, Turn, touch};
