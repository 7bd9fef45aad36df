//! Which bit of a word stands for which square.

pub mod chequered;
pub mod rays;
pub mod rings;
