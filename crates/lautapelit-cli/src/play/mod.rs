//! Playing a game. A [`Session`](session::Session) holds it, and [`screen`] and [`lines`] are two ways to play it.

pub mod game_list;
pub mod lines;
pub mod loading;
pub mod menu;
pub mod saving;
mod scoresheet;
pub mod screen;
pub mod session;
mod status;
mod study;
mod thinking;
mod typing;
