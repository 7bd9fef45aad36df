//! From a game's tokens to a record: choosing the rules, and finding each legal move.

mod assemble;
mod diagrams;
mod disambiguate;
pub mod fen;
mod fit;
pub mod infer;
mod line;
mod main_line;
pub mod source;
mod square_names;
mod stuck;
pub mod typed;
