//! The tables as a search sees them.

use std::collections::HashSet;
use std::error::Error;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use lautapelit_core::{AnyPosition, Material, Position, TableValue, Variant};
use lautapelit_search::Endgames;

use crate::error::TableError;
use crate::tables::Tables;

/// Gives tables to `lautapelit-search`, as its [`Endgames`]. It needs the feature `search`.
///
/// It keeps a list of one variant's classes, so that a miss costs no call to the system.
#[derive(Debug)]
pub struct Prober {
    tables: Arc<Tables>,
    builds: bool,
    classes: RwLock<HashSet<Material>>,
    /// Most misses end here, and take no lock.
    most_pieces: AtomicU32,
    fault: Mutex<Option<TableError>>,
}

impl Prober {
    /// The tables that `variant` has now. One that cannot have any just gets no answers.
    pub fn new(tables: Arc<Tables>, variant: Variant) -> Self {
        let prober = Self { builds: false, ..Self::building(tables) };
        prober.list(variant);
        prober
    }

    /// The tables that there are at the start of each search, when the ending has been
    /// [built if it is small](Tables::build_if_small). It serves one search at a time.
    pub fn building(tables: Arc<Tables>) -> Self {
        Self {
            tables,
            builds: true,
            classes: RwLock::default(),
            most_pieces: 0.into(),
            fault: Mutex::default(),
        }
    }

    /// The first fault since this was last asked. A search goes on without a table that fails, so ask after it.
    pub fn take_fault(&self) -> Option<TableError> {
        self.fault.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    fn list(&self, variant: Variant) {
        let classes = match self.tables.classes(variant) {
            Err(TableError::Unsupported(_)) => Vec::new(),
            listed => self.keep_fault(listed).unwrap_or_default(),
        };
        self.most_pieces.store(classes.iter().map(|class| class.pieces()).max().unwrap_or(0), Relaxed);
        *self.classes.write().unwrap_or_else(PoisonError::into_inner) = classes.into_iter().collect();
    }

    fn keep_fault<T>(&self, result: Result<T, TableError>) -> Option<T> {
        let keep = |error| _ = self.fault.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
        result.map_err(keep).ok()
    }
}

impl Endgames for Prober {
    fn value(&self, position: &AnyPosition) -> Option<TableValue> {
        let material = Material::of(position);
        let is_listed = material.pieces() <= self.most_pieces.load(Relaxed)
            && self.classes.read().unwrap_or_else(PoisonError::into_inner).contains(&material);
        if is_listed { self.keep_fault(self.tables.probe(position)) } else { None }
    }

    fn prepare(&self, root: &AnyPosition, stop: Arc<AtomicBool>) {
        if self.builds {
            match self.tables.build_if_small(root, stop) {
                // Whoever stopped the search did not want the tables any more.
                Err(TableError::Stopped) => {}
                built => _ = self.keep_fault(built),
            }
            self.list(root.variant());
        }
    }

    fn take_fault(&self) -> Option<Box<dyn Error + Send + Sync>> {
        Some(Box::new(self.take_fault()?))
    }
}
