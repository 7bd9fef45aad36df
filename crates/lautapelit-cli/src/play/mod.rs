//! Playing a game. A [`Session`] holds it, and [`screen`] and [`lines`] are two ways to sit at it.

mod command;
mod entry;
mod guidance;
pub mod lines;
mod loading;
mod menu;
mod player;
mod saving;
pub mod screen;
mod session;
mod sheet;
mod thinking;

pub use command::is_yes;
pub use loading::Loaded;
pub use menu::Menu;
pub use player::{Player, Players, UnknownPlayer};
pub use saving::SaveFile;
pub use session::Session;
