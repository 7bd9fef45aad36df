//! The command, run as a user runs it.

mod best;
mod counting;
mod records;
