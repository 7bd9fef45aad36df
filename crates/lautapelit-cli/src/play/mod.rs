//! Playing a game. A [`Session`](session::Session) holds it, and [`screen`] and [`lines`] are two ways to sit at it.

mod entry;
mod guidance;
pub mod library;
pub mod lines;
mod listing;
pub mod loading;
pub mod menu;
pub mod saving;
pub mod screen;
pub mod session;
mod sheet;
mod study;
mod thinking;
