//! Perft tables, proptest strategies and a naive reference for testing draughts and morris code.
//!
//! | Module | Gives | Feature |
//! |---|---|---|
//! | [`tables`] | Positions with known node counts | |
//! | [`endings`] | Endings with known values | |
//! | [`samples`] | Seeded random positions, and shrinking one that fails | |
//! | [`strategies`] | Random rules, positions and lines of play for proptest | `strategies` |
//! | [`mod@reference`] | Both games, written for plainness instead of speed | `reference` |
//! | [`conformance`] | A check of your own generator, which finds a small position where it is wrong | `reference` |
//!
//! Both features are on by default.

#[cfg(feature = "reference")]
pub mod conformance;
pub mod endings;
#[cfg(feature = "reference")]
pub mod reference;
pub mod samples;
#[cfg(feature = "strategies")]
pub mod strategies;
pub mod tables;
