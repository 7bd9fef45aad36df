//! The vector back ends. A lane is a position, and the kernels run each game's own `Scan` on whole vectors.
//! Rules are read at run time, since one test serves every lane. A batch is worked through in chunks.

mod aside;
mod draughts;
mod loops;
mod morris;
pub mod pack;
mod picker;
mod queue;
mod streams;

use core::ops::Range;

use self::aside::Aside;
use self::draughts::memory::Memory;
use self::queue::CAPACITY;
use super::positions::Positions;
use super::storage::Storage;
use super::task::{Listing, Task};
use crate::board::Board;
use crate::board::layout::chequered::{Eight, Ten};
use crate::cpu::vector_set::VectorSet;
use crate::rules::variant::Variant;

/// Working memory. It is empty until a kernel needs it.
#[derive(Default)]
pub struct Scratch {
    narrow: Memory<u32>,
    wide: Memory<u64>,
    aside: Aside,
}

impl Clone for Scratch {
    /// Nothing in it outlives a call.
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[inline(always)]
pub fn run(
    vectors: VectorSet,
    variant: Variant,
    rows: &mut Storage,
    scratch: &mut Scratch,
    listing: Listing,
    mut task: Task<'_, Storage>,
) {
    if Aside::is_needed(variant, &task) {
        run_with_aside(vectors, variant, rows, scratch, listing, task);
    } else {
        run_kernels(vectors, variant, rows, scratch, listing, &mut task);
    }
}

#[inline(never)]
fn run_with_aside(
    vectors: VectorSet,
    variant: Variant,
    rows: &mut Storage,
    scratch: &mut Scratch,
    listing: Listing,
    mut task: Task<'_, Storage>,
) {
    scratch.aside.take(vectors, variant, rows, &task);
    let known = if let Task::Expand { into, .. } = &task { into.len() } else { 0 };
    run_kernels(vectors, variant, rows, scratch, listing, &mut task);
    if let (Task::Expand { into, .. }, Board::Morris) = (&mut task, variant.board()) {
        // The morris kernels leave alone the column that holds what a position remembers.
        let added = known..into.len();
        into.narrow.columns_mut(added).kings.fill(0);
    }
    let runs = scratch.aside.put_back(rows);
    super::scalar::run(variant, rows, runs, listing, task);
}

#[inline(never)]
fn run_kernels(
    vectors: VectorSet,
    variant: Variant,
    rows: &mut Storage,
    scratch: &mut Scratch,
    listing: Listing,
    task: &mut Task<'_, Storage>,
) {
    let all = task.rows(rows.len());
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
