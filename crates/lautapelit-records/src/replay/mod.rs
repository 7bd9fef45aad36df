//! From a game's tokens to a record: choosing the rules, and finding each legal move.

mod assemble;
mod diagrams;
pub mod fen;
pub mod infer;
mod line;
mod main_line;
mod pattern;
mod square_names;
mod stuck;
pub mod typed;
