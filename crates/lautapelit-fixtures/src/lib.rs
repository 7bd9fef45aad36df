//! Perft tables, proptest strategies and a naive reference for testing draughts and morris code.
//!
//! | Module | Gives |
//! |---|---|
//! | [`tables`] | Positions with known node counts |
//! | [`endings`] | Endings with known values |
//! | [`strategies`] | Random rules, positions and lines of play, which shrink |
//! | [`mod@reference`] | Both games, written for plainness instead of speed |
//! | [`conformance`] | A check of your own generator, which finds a small position where it is wrong |

pub mod conformance;
pub mod endings;
pub mod reference;
pub mod strategies;
pub mod tables;
