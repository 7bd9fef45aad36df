//! The vector back ends. A lane is a position, and the kernels run each game's own `Scan` on whole vectors.
//! Rules are read at run time, since one test serves every lane. A batch is worked through in chunks.

mod draughts;
mod loops;
mod morris;
pub mod pack;
mod picker;
mod queue;
mod streams;

use core::ops::Range;

use self::draughts::memory::Memory;
use self::queue::CAPACITY;
use super::positions::Positions;
use super::storage::Storage;
use super::task::{Listing, Task};
use crate::ground::board::Board;
use crate::ground::cpu::vector_set::VectorSet;
use crate::ground::layout::chequered::{Eight, Ten};
use crate::vocabulary::variant::Variant;

/// Working memory. It is empty until a kernel needs it.
#[derive(Default)]
pub struct Scratch {
    narrow: Memory<u32>,
    wide: Memory<u64>,
}

impl Clone for Scratch {
    /// Nothing in it outlives a call.
    fn clone(&self) -> Self {
        Self::default()
    }
}

pub fn run(
    vectors: VectorSet,
    variant: Variant,
    rows: &mut Storage,
    scratch: &mut Scratch,
    listing: Listing,
    mut task: Task<'_, Storage>,
) {
    let all = if let Task::Expand { range, .. } = &task { range.clone() } else { 0..rows.len() };
    for start in all.clone().step_by(CAPACITY) {
        let chunk = start..all.end.min(start + CAPACITY);
        match variant.board() {
            Board::Draughts8 | Board::Draughts8Mirrored => {
                let (positions, task) = (&mut rows.narrow, task.part(&chunk, |into| &mut into.narrow));
                vectors.run(draughts::Work::<Eight> {
                    variant,
                    positions,
                    rows: chunk,
                    memory: &mut scratch.narrow,
                    listing,
                    task,
                });
            }
            Board::Draughts10 => {
                let (positions, task) = (&mut rows.wide, task.part(&chunk, |into| &mut into.wide));
                vectors.run(draughts::Work::<Ten> {
                    variant,
                    positions,
                    rows: chunk,
                    memory: &mut scratch.wide,
                    listing,
                    task,
                });
            }
            Board::Morris => {
                let (positions, task) = (&mut rows.narrow, task.part(&chunk, |into| &mut into.narrow));
                vectors.run(morris::Work { rules: variant.as_morris(), positions, rows: chunk, task });
            }
        }
    }
}

impl Task<'_, Storage> {
    /// The task for one chunk, on positions of one width.
    fn part<W>(
        &mut self,
        chunk: &Range<usize>,
        positions: fn(&mut Storage) -> &mut Positions<W>,
    ) -> Task<'_, Positions<W>> {
        match self {
            Self::Count { counts } => Task::Count { counts: &mut counts[chunk.start..] },
            Self::Expand { into, replies, .. } => {
                Task::Expand { range: chunk.clone(), into: positions(into), replies: replies.as_deref_mut() }
            }
            Self::Step { choices, counts } => {
                Task::Step { choices: &choices[chunk.start..], counts: &mut counts[chunk.start..] }
            }
        }
    }
}
