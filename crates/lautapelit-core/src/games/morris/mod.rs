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

use crate::games::rule_source::Rules;
use crate::ground::layout::rings::Rings;

/// Rules for the morris board.
pub trait GameRules: Rules<Layout = Rings> {}

impl<R: Rules<Layout = Rings>> GameRules for R {}
