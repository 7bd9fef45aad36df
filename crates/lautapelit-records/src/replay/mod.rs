//! From a game's tokens to a record: choosing the rules, and finding each legal move.

mod assemble;
mod diagrams;
mod explain;
pub mod fen;
pub mod infer;
mod line;
mod main_line;
mod pattern;
pub mod typed;
