//! What the command, the web page and the packages for other languages share: the sentences that players read, who
//! plays, and what a touch does.
//!
//! This crate serves those alone, and any release may change it.

mod command;
mod language;
mod player;
mod texts;
mod touch;

pub use command::{Command, is_yes};
pub use language::faults::example_move;
pub use language::{Language, capitalized};
pub use player::{Player, Players};
pub use texts::{comments, line, names_offered, pdn, refused_variant, shortened};
pub use touch::{Stage, Turn, moving_square, pieces_so_far, touch};
