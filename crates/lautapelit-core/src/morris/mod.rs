//! Morris: one generator for every rule.

mod backward;
mod barred;
mod chosen;
mod explain;
mod generate;
mod lines;
pub mod mills;
pub mod position;
pub mod removing;
pub mod scan;
pub mod side;
mod steps;

use crate::board::layout::rings::Rings;
use crate::generator::rule_source::Rules;

/// Rules for the morris board.
pub trait GameRules: Rules<Layout = Rings> {}

impl<R: Rules<Layout = Rings>> GameRules for R {}
