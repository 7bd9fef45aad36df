//! Small endings, built on first need.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use lautapelit_core::{Material, Position};

use super::plan::Plan;
use super::solver::Solver;
use crate::error::TableError;
use crate::tables::Tables;
use crate::value::Form;

/// This takes in every ending of four pieces in draughts, and of nine men in morris.
const SMALL_BYTES: u64 = 16_000_000;
const MOST_PIECES: u32 = 9;

impl Tables {
    /// Builds the tables of a position's ending if they are missing and take no more than a few seconds, as those of
    /// four pieces in draughts do. Another thread can set `stop` to end that.
    ///
    /// # Errors
    /// If the solver fails or is stopped.
    pub fn build_if_small(&self, position: &impl Position, stop: Arc<AtomicBool>) -> Result<(), TableError> {
        let material = Material::of(position);
        let missing = || {
            let found = self.probe(position).and_then(|_| self.moves(position));
            matches!(found, Err(TableError::Missing { .. }))
        };
        if material.pieces() > MOST_PIECES || !missing() {
            return Ok(());
        }
        let plan = Plan::ending(position.variant(), material)?;
        if plan.steps().iter().map(|step| step.disk(Form::Distances)).sum::<u64>() <= SMALL_BYTES {
            Solver::new(self.folder()).stop_on(stop).solve(&plan, |_, _| ())?;
        }
        Ok(())
    }
}
