//! Which bit of a word stands for which square.

pub mod chequered;
pub mod rings;
