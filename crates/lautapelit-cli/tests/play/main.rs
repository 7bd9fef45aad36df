//! The commands for players, run as a user would.

mod lines;
mod show;
#[cfg(unix)]
mod terminal;
