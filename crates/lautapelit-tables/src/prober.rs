//! The tables as a search sees them.

use std::error::Error;
use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use lautapelit_core::{AnyPosition, Material, TableValue, Variant};
use lautapelit_search::Endgames;

use crate::class;
use crate::error::TableError;
use crate::tables::Tables;

/// Gives tables to `lautapelit-search`, as its [`Endgames`]. It needs the feature `search`.
///
/// It keeps a list of one variant's classes, so that a miss costs no call to the system and no lock.
pub struct Prober {
    tables: Arc<Tables>,
    builds: bool,
    /// By the number of a class. Without a list, every class is asked for.
    listed: Vec<AtomicBool>,
    most_pieces: AtomicU32,
    fault: Mutex<Option<TableError>>,
}

impl Prober {
    /// The tables that `variant` has now. One that cannot have any just gets no answers.
    pub fn new(tables: Arc<Tables>, variant: Variant) -> Self {
        let prober = Self::empty(tables, false);
        prober.list(variant);
        prober
    }

    /// The tables that there are at the start of each search, when the ending has been
    /// [built if it is small](Tables::build_if_small). It serves one search at a time.
    #[cfg(feature = "solver")]
    pub fn building(tables: Arc<Tables>) -> Self {
        Self::empty(tables, true)
    }

    fn empty(tables: Arc<Tables>, builds: bool) -> Self {
        let listed = (0..class::NUMBERS).map(|_| AtomicBool::new(false)).collect();
        Self { tables, builds, listed, most_pieces: 0.into(), fault: Mutex::default() }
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
        self.listed.iter().for_each(|listed| listed.store(false, Relaxed));
        classes.into_iter().for_each(|material| self.listed[class::number(material)].store(true, Relaxed));
    }

    fn keep_fault<T>(&self, result: Result<T, TableError>) -> Option<T> {
        let keep = |error| _ = self.fault.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
        result.map_err(keep).ok()
    }
}

#[cfg(feature = "small-endings")]
impl Tables {
    /// The values of a game's last position and of its moves, under the game's own draw rules. It needs the feature
    /// `small-endings`.
    ///
    /// # Errors
    /// As for [`probe`](Self::probe), of the position and those after it.
    pub fn values<P: lautapelit_core::Position>(
        self: &Arc<Self>,
        game: &lautapelit_core::Game<P>,
    ) -> Result<lautapelit_search::GameValues, TableError> {
        self.probe(&game.position())?;
        let (tables, most_pieces) = (Arc::clone(self), u32::MAX.into());
        let prober = Arc::new(Prober {
            tables,
            builds: false,
            listed: Vec::new(),
            most_pieces,
            fault: Mutex::default(),
        });
        let values = lautapelit_search::GameValues::of(
            game,
            &crate::SmallEndings::beside(prober.clone()),
            Arc::default(),
        );
        prober.take_fault().map_or(values.ok_or(TableError::Stopped), Err)
    }
}

impl fmt::Debug for Prober {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Prober").field(&self.tables).finish()
    }
}

impl Endgames for Prober {
    fn value(&self, position: &AnyPosition) -> Option<TableValue> {
        let material = Material::of(position);
        let is_listed = material.pieces() <= self.most_pieces.load(Relaxed)
            && self.listed.get(class::number(material)).is_none_or(|listed| listed.load(Relaxed));
        if is_listed { self.keep_fault(self.tables.probe(position)) } else { None }
    }

    #[cfg(feature = "solver")]
    fn prepare(&self, root: &AnyPosition, stop: Arc<AtomicBool>, _: Option<std::time::Duration>) -> bool {
        if self.builds {
            match self.tables.build_if_small(root, stop) {
                // Whoever stopped the search did not want the tables any more.
                Err(TableError::Stopped) => {}
                built => _ = self.keep_fault(built),
            }
            self.list(lautapelit_core::Position::variant(root));
        }
        self.most_pieces.load(Relaxed) > 0
    }

    fn take_fault(&self) -> Option<Box<dyn Error + Send + Sync>> {
        Some(Box::new(self.take_fault()?))
    }
}
