//! The search crate, through its public API.

mod best;
