//! What endgame tables tell a search.

use std::error::Error;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use lautapelit_core::{AnyPosition, TableValue};

/// Exact values of some positions, such as those that the `Prober` of `lautapelit-tables` reads from files.
pub trait Endgames: Debug + Send + Sync + RefUnwindSafe {
    /// The value of a position, if it is known. It is asked at most nodes of a search, so a miss should be quick.
    /// Finished positions are among them, and `None` will do for those.
    fn value(&self, position: &AnyPosition) -> Option<TableValue>;

    /// Gets ready for a search of `root`, whose time has not begun yet. Long work should end once `stop` is set.
    fn prepare(&self, _root: &AnyPosition, _stop: Arc<AtomicBool>) {}

    /// The first fault since this was last asked. A search goes on without a table that fails.
    fn take_fault(&self) -> Option<Box<dyn Error + Send + Sync>> {
        None
    }
}

/// From a table, or from the end of the game.
pub(crate) fn value(endgames: &dyn Endgames, position: &AnyPosition) -> Option<TableValue> {
    endgames.value(position).or_else(|| TableValue::if_over(position))
}
