//! Playing a game. A `Session` holds it, and [`screen`] and [`lines`] are two ways to play it.

mod game_list;
pub mod lines;
mod menu;
mod next;
mod saving;
mod scoresheet;
pub mod screen;
mod settings;
mod status;
mod thinking;
mod typing;

pub use self::game_list::GameList;
pub use self::menu::Menu;
pub use self::next::Next;
pub use self::saving::SaveFile;
pub use self::settings::Settings;
