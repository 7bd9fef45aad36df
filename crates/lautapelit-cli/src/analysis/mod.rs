//! Finding the mistakes in a game.

pub mod judging;
pub mod report;
mod worth;
