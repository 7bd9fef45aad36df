//! The command, run as a user runs it.

mod analyse;
mod arguments;
mod best;
mod counting;
mod explore;
mod hub;
mod inputs;
mod manual;
mod play;
mod records;
mod running;
mod show;
#[cfg(unix)]
mod signals;
mod study;
mod tables;
#[cfg(unix)]
mod terminal;
