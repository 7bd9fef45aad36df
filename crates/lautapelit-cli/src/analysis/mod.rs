//! Finding the mistakes in a game.

pub mod annotator;
pub mod report;
mod white_score;
