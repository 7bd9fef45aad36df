//! The draughts kernels. Each sorts a chunk of positions by the kind of their moves, and gives every kind a
//! pass of its own.

mod chains;
mod count;
mod expand;
pub mod memory;
mod play;
mod replies;
mod simple;
mod trails;

use core::ops::Range;

use self::memory::Memory;
use crate::batch::positions::Positions;
use crate::batch::task::{Listing, Task};
use crate::board::layout::chequered::{Eight, Layout, Ten};
use crate::cpu::lanes::{Kernel, Lanes, Vectors};
use crate::rules::variant::Variant;

/// A layout, and the vector that holds its words.
pub trait Vectorised: Layout {
    type In<V: Vectors>: Lanes<Word = Self::Word>;
}

impl Vectorised for Eight {
    type In<V: Vectors> = V::Narrow;
}

impl Vectorised for Ten {
    type In<V: Vectors> = V::Wide;
}

pub struct Work<'a, L: Layout> {
    pub variant: Variant,
    pub positions: &'a mut Positions<L::Word>,
    pub rows: Range<usize>,
    pub memory: &'a mut Memory<L::Word>,
    pub listing: Listing,
    pub task: Task<'a, Positions<L::Word>>,
}

impl<L: Vectorised> Kernel for Work<'_, L> {
    fn run<V: Vectors>(self) {
        let Self { variant, positions, rows, memory, listing, task } = self;
        match task {
            _ if !task.has_kernels() => {}
            Task::Count { counts } => {
                count::run::<L, L::In<V>>(variant, positions, rows, memory, listing, counts)
            }
            Task::Expand { into, replies, .. } => {
                expand::run::<L, L::In<V>>(variant, positions, rows, memory, listing, into, replies)
            }
            Task::Step { choices, counts } => {
                play::run::<L, L::In<V>>(variant, positions, rows, memory, choices, counts)
            }
        }
    }
}
