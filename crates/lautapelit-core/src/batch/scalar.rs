//! The scalar back end: each position in turn, through its own methods.

use core::ops::{ControlFlow, Range};

use super::storage::Storage;
use super::task::{Listing, Task, chosen};
use crate::cpu::accelerate;
use crate::generator::Generator;
use crate::position::Position;
use crate::position::any::AnyPosition;
use crate::position::job::Job;
use crate::rules::variant::Variant;

/// Does a task for the rows of some `runs`, and ignores its own range.
pub fn run(
    variant: Variant,
    rows: &mut Storage,
    runs: &[Range<usize>],
    listing: Listing,
    task: Task<'_, Storage>,
) {
    let (each, position) =
        (runs.iter().cloned().flatten(), |row| AnyPosition::from_raw(variant, rows.get(row)));
    match (listing, task) {
        (Listing::Unmerged, Task::Count { counts }) => {
            each.for_each(|row| counts[row] = listing.count(position(row)))
        }
        (Listing::Unmerged, Task::Expand { into, .. }) => {
            each.for_each(|row| listing.visit_successors(position(row), |next| into.push(next.raw(), row)));
        }
        (_, task) => AnyPosition::new(variant).specialize(OneByOne { rows, runs, task }),
    }
}

struct OneByOne<'a, 'b> {
    rows: &'a mut Storage,
    runs: &'a [Range<usize>],
    task: Task<'b, Storage>,
}

impl Job for OneByOne<'_, '_> {
    type Output = ();

    /// The position only tells the variant and its type.
    fn run<P: Position>(self, sample: P) {
        let (Self { rows, runs, mut task }, variant) = (self, sample.variant());
        accelerate(
            #[inline(always)]
            || {
                for run in runs.iter().cloned() {
                    match &mut task {
                        Task::Count { counts } => {
                            for (row, count) in run.clone().zip(&mut counts[run]) {
                                *count = P::from_raw(variant, rows.get(row)).count_moves() as u32;
                            }
                        }
                        Task::Expand { into, .. } => {
                            for row in run {
                                let position = P::from_raw(variant, rows.get(row));
                                let _ = position.visit_moves(
                                    #[inline(always)]
                                    |m| {
                                        into.push(position.play_unchecked(m).raw(), row);
                                        ControlFlow::<()>::Continue(())
                                    },
                                );
                            }
                        }
                        Task::Step { choices, counts } => {
                            for row in run {
                                let position = P::from_raw(variant, rows.get(row));
                                counts[row] = position.count_moves() as u32;
                                if let Some(m) = position.nth_move(chosen(choices[row], counts[row])) {
                                    rows.set(row, position.play_unchecked(m).raw());
                                }
                            }
                        }
                    }
                }
            },
        );
    }
}
