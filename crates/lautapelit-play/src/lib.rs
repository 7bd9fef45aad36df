//! What the command, the web page and the packages for other languages share: the session of a game, and the
//! sentences that players read.
//!
//! This crate serves those alone, and any release may change it.

mod collection;
mod command;
mod language;
mod player;
mod session;
mod texts;
mod thinker;
mod touch;

pub use collection::{Collection, Row};
pub use command::{Command, is_yes};
pub use language::faults::example_move;
pub use language::{Language, capitalized};
pub use player::{Player, Players};
pub use session::saved::{Places, Saved};
pub use session::scene::{Mark, Scene};
pub use session::{Origin, Reply, Session};
pub use texts::{comments, line, names_offered, pdn, refused_variant, shortened};
pub use thinker::{DrawOffer, Question, Thinker, Thought};
pub use touch::{Stage, Turn, moving_square, pieces_so_far, touch};
