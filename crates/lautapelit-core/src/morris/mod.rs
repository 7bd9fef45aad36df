//! Morris: one generator for every rule.

pub(crate) mod board;
mod explain;
mod generate;
mod position;
pub(crate) mod rules;
pub(crate) mod scan;
pub(crate) mod side;
mod steps;

pub(crate) use position::{MorrisPosition, outcome_without_moves, start};
pub use rules::MorrisRules;

use crate::rules::Rules;

/// Rules for the morris board.
pub trait GameRules: Rules<Layout = board::Rings> {}

impl<R: Rules<Layout = board::Rings>> GameRules for R {}
