//! Morris: one generator for every rule.

mod explain;
mod generate;
pub(crate) mod layout;
mod lines;
mod position;
pub(crate) mod rules;
pub(crate) mod scan;
pub(crate) mod side;
mod steps;

pub(crate) use position::{MorrisPosition, outcome_without_moves, start};
pub use rules::MorrisRules;

use crate::rules::Rules;

/// Rules for the morris board.
pub trait GameRules: Rules<Layout = layout::Rings> {}

impl<R: Rules<Layout = layout::Rings>> GameRules for R {}
