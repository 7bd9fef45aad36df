//! Cutting text into games, and a game into tags and tokens. Nothing here knows the rules.

pub mod boundary;
pub mod scanner;
pub mod score;
pub mod tag;
pub mod text;
pub mod token;
mod trailer;
pub mod word;
