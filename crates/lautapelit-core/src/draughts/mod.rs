//! Draughts: one generator for every board and rule.

mod backward;
mod capture_value;
mod captures;
mod chain;
mod chosen;
mod explain;
mod generate;
mod king_steps;
mod kings;
mod merging;
mod orders;
mod partial;
mod paths;
pub mod position;
pub mod scan;
mod search;
mod short_chains;
mod steps;

use crate::DraughtsRules;
use crate::board::layout::chequered::Layout;
use crate::generator::rule_source::Rules;

/// Rules for a draughts board.
pub trait GameRules: Rules<Layout: Layout> {
    #[inline(always)]
    fn draughts(self) -> DraughtsRules {
        self.variant().as_draughts()
    }
}

impl<R: Rules<Layout: Layout>> GameRules for R {}

/// The bitboard of the board that `R` is played on.
pub type WordOf<R> = <<R as Rules>::Layout as Layout>::Word;
