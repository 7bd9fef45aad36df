//! The top layer: all that is built on a position.

#[cfg(feature = "alloc")]
pub mod batch;
pub mod draw_clock;
#[cfg(feature = "alloc")]
pub mod environment;
#[cfg(feature = "alloc")]
pub mod game;
pub mod index;
pub mod learning;
pub mod perft;
#[cfg(feature = "serde")]
pub mod serialize;
pub mod svg;
pub mod turn;
