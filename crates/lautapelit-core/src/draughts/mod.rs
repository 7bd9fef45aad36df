//! Draughts: one generator for every board and rule.

pub(crate) mod captures;
pub(crate) mod chain;
mod explain;
mod generate;
pub(crate) mod layout;
mod position;
pub(crate) mod rules;
pub(crate) mod scan;
mod short_chains;
mod steps;

pub(crate) use position::{DraughtsPosition, outcome_without_moves, start};
pub use rules::{CapturePriority, DraughtsRules};

use crate::rules::Rules;

/// Rules for a draughts board.
pub trait GameRules: Rules<Layout: layout::Layout> {}

impl<R: Rules<Layout: layout::Layout>> GameRules for R {}

/// The bitboard of the board that `R` is played on.
type WordOf<R> = <<R as Rules>::Layout as layout::Layout>::Word;
