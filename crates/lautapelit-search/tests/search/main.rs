//! The search crate, through its public API.

mod best;
mod comparison;
mod engine;
mod perft;
mod playout;
mod unique;
mod unmerged;
mod weights;
