//! The `serde` feature: text in human-readable formats and a compact form in binary ones, both
//! validated on the way in. Users store these forms, so none may depend on a private layout.

#[cfg(feature = "alloc")]
mod game;
mod moves;
pub mod position;
pub mod read;
mod small;
mod square_set;
mod variant;
