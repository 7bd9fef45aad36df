//! The tables as a search sees them.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use lautapelit_core::{AnyPosition, Material, Variant};
use lautapelit_search::{Endgames, TableValue};

use crate::error::TableError;
use crate::tables::Tables;

/// Gives tables to `lautapelit-search`, as its [`Endgames`]. It needs the feature `search`.
///
/// It knows which classes there were when it was made, so that a miss costs no call to the system.
#[derive(Debug)]
pub struct Prober {
    tables: Arc<Tables>,
    classes: HashSet<Material>,
    most_pieces: u32,
    fault: Mutex<Option<TableError>>,
}

impl Prober {
    /// The tables that `variant` has now. One that cannot have any just gets no answers.
    pub fn new(tables: Arc<Tables>, variant: Variant) -> Self {
        let (classes, fault) = match tables.classes(variant) {
            Ok(classes) => (classes.into_iter().collect(), None),
            Err(TableError::Unsupported(_)) => (HashSet::new(), None),
            Err(error) => (HashSet::new(), Some(error)),
        };
        let most_pieces = classes.iter().map(|class| class.pieces()).max().unwrap_or(0);
        Self { tables, classes, most_pieces, fault: Mutex::new(fault) }
    }

    /// The first fault since this was last asked. A search goes on without a table that fails, so ask after it.
    pub fn take_fault(&self) -> Option<TableError> {
        self.fault.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Endgames for Prober {
    fn value(&self, position: &AnyPosition) -> Option<TableValue> {
        let material = Material::of(position);
        if material.pieces() > self.most_pieces || !self.classes.contains(&material) {
            return None;
        }
        let keep = |error| _ = self.fault.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
        self.tables.probe(position).map_err(keep).ok()
    }
}
