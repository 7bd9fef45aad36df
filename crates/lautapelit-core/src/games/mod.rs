//! The third layer: the rules of the two games, which mirror each other and know nothing of each other.

pub mod draughts;
pub mod generator;
pub mod morris;
pub mod raw;
pub mod rule_source;
