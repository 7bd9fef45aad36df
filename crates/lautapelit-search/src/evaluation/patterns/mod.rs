//! The engine's own evaluation: a sum of weights for patterns of men, which the trainer fits to self-play.

pub mod blend;
mod draughts;
pub mod features;
pub mod file;
mod morris;
mod sums;
pub mod weights;
