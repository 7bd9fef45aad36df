//! The draughts kernels. Each sorts a chunk of positions by the kind of their moves, and gives every kind a
//! pass of its own.
//!
//! The busiest passes take the rules as a type, since testing them at run time crowds the registers. The others take
//! them as a value, and are compiled once for each board.

mod chains;
pub mod count;
pub mod expand;
pub mod memory;
pub mod play;
mod replies;
mod simple;
mod trails;

use core::ops::Range;

use self::memory::Memory;
use crate::Variant;
use crate::batch::positions::Positions;
use crate::draughts::{GameRules, WordOf};

/// Some rows of a batch, no more than a queue holds.
pub struct Chunk<'a, R: GameRules> {
    /// They may be those of another variant that moves alike.
    pub rules: R,
    pub variant: Variant,
    pub positions: &'a mut Positions<WordOf<R>>,
    pub rows: Range<usize>,
    pub memory: &'a mut Memory<WordOf<R>>,
}
