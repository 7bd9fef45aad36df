//! Variants and their switches, moves and outcomes.

pub mod memory;
pub mod moves;
pub mod named;
pub mod outcome;
pub mod path;
pub mod piece;
pub mod setup_error;
pub mod square_name;
pub mod variant;
pub mod violation;
