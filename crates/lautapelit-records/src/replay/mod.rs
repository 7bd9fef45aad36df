//! From a game's tokens to a record: choosing the rules, and finding each legal move.

mod assemble;
mod diagrams;
pub mod fen;
mod fit;
pub mod infer;
mod line;
mod main_line;
mod naming;
mod numbering;
mod settle;
pub mod source;
mod stuck;
pub mod typed;
