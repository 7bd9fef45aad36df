//! The engine's own evaluation: a sum of weights for patterns of men and a small network, which the trainer fits.

pub mod blend;
pub mod book;
mod draughts;
pub mod features;
pub mod file;
mod morris;
pub mod network;
mod sums;
pub mod weights;
