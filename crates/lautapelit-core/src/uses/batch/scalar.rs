//! The scalar back end: each position in turn, through its own methods.

use core::ops::ControlFlow;

use super::storage::Storage;
use super::task::{Task, chosen};
use crate::ground::cpu::accelerate;
use crate::position::Position;
use crate::position::job::Job;

pub struct OneByOne<'a> {
    pub rows: &'a mut Storage,
    pub task: Task<'a, Storage>,
}

impl Job for OneByOne<'_> {
    type Output = ();

    /// The position only tells the variant and its type.
    fn run<P: Position>(self, sample: P) {
        let (Self { rows, task }, variant) = (self, sample.variant());
        accelerate(
            #[inline(always)]
            || match task {
                Task::Count { counts } => {
                    for (row, count) in counts[..rows.len()].iter_mut().enumerate() {
                        *count = P::from_raw(variant, rows.get(row)).count_moves() as u32;
                    }
                }
                Task::Expand { range, into, .. } => {
                    for row in range {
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
                    for (row, (&choice, count)) in choices.iter().zip(counts).enumerate() {
                        let position = P::from_raw(variant, rows.get(row));
                        *count = position.count_moves() as u32;
                        if let Some(m) = position.nth_move(chosen(choice, *count)) {
                            rows.set(row, position.play_unchecked(m).raw());
                        }
                    }
                }
            },
        );
    }
}
