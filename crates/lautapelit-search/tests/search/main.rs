//! The search crate, through its public API.

mod best;
mod perft;
mod playout;
