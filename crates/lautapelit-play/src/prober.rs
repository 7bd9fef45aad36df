//! Endgame tables for the engine, with the small ones built on first need.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};

use lautapelit_core::{AnyPosition, Material, Position, Variant};
use lautapelit_search::{Endgames, TableValue};
use lautapelit_tables::{Form, Plan, Solver, TableError, Tables, Value, Verdict};

/// Builds the tables of a position's ending if they are missing and take no more than a few seconds.
///
/// # Errors
/// If the solver fails or is stopped.
pub fn build_if_small(
    tables: &Tables,
    position: &AnyPosition,
    stop: Arc<AtomicBool>,
) -> Result<(), TableError> {
    /// This takes in every ending of four pieces in draughts, and of nine men in morris.
    const SMALL_BYTES: u64 = 16_000_000;
    const MOST_PIECES: u32 = 9;
    let material = Material::of(position);
    let missing = || {
        let found = tables.probe(position).and_then(|_| tables.moves(position));
        matches!(found, Err(TableError::Missing { .. }))
    };
    if material.pieces() > MOST_PIECES || !missing() {
        return Ok(());
    }
    let plan = Plan::ending(position.variant(), material)?;
    if plan.steps().iter().map(|step| step.disk(Form::Distances)).sum::<u64>() <= SMALL_BYTES {
        Solver::new(tables.folder()).stop_on(stop).solve(&plan, |_, _| ())?;
    }
    Ok(())
}

/// The tables as one search sees them. It knows which classes there are, so that a miss costs no call to the system.
#[derive(Debug)]
pub struct Prober {
    tables: Arc<Tables>,
    classes: HashSet<Material>,
    most_pieces: u32,
    /// A search goes on without a table that fails, and the first fault is told afterward.
    fault: Mutex<Option<TableError>>,
}

impl Prober {
    /// It first builds the position's own ending, if that is small.
    pub fn new(tables: Arc<Tables>, position: &AnyPosition, stop: Arc<AtomicBool>) -> Self {
        let built = build_if_small(&tables, position, stop);
        let prober = Self::of_built(tables, position.variant());
        Self { fault: Mutex::new(built.err().or(prober.take_fault())), ..prober }
    }

    /// It builds nothing, and so takes no time.
    pub fn of_built(tables: Arc<Tables>, variant: Variant) -> Self {
        let (classes, unlisted) = classes(&tables, variant);
        let most_pieces = classes.iter().map(|class| class.pieces()).max().unwrap_or(0);
        Self { tables, classes, most_pieces, fault: Mutex::new(unlisted) }
    }

    /// The first fault since this was last asked.
    pub fn take_fault(&self) -> Option<TableError> {
        self.fault.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

fn classes(tables: &Tables, variant: Variant) -> (HashSet<Material>, Option<TableError>) {
    match tables.classes(variant) {
        Ok(classes) => (classes.into_iter().collect(), None),
        Err(error) => {
            (HashSet::new(), Some(error).filter(|error| !matches!(error, TableError::Unsupported(_))))
        }
    }
}

impl Endgames for Prober {
    fn value(&self, position: &AnyPosition) -> Option<TableValue> {
        let material = Material::of(position);
        if material.pieces() > self.most_pieces || !self.classes.contains(&material) {
            return None;
        }
        let keep = |error| _ = self.fault.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
        self.tables.probe(position).map(table_value).map_err(keep).ok()
    }
}

/// A table's value as the search takes it.
pub fn table_value(value: Value) -> TableValue {
    match value.verdict() {
        Verdict::Win => TableValue::Win(value.plies()),
        Verdict::Draw => TableValue::Draw,
        Verdict::Loss => TableValue::Loss(value.plies()),
    }
}
