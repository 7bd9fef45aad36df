//! A game in progress: its history, its draws, and a turn that is half made.

#[cfg(feature = "alloc")]
pub mod declaring;
pub mod draw_clock;
#[cfg(feature = "alloc")]
pub mod history;
pub mod turn;
