//! The scalar back end: each position in turn, through its own methods.

use core::ops::Range;

use super::storage::Storage;
use super::task::Task;
use crate::cpu::Modern;
use crate::draughts::position::DraughtsPosition;
use crate::generator::Generator;
use crate::morris::position::MorrisPosition;
use crate::position::dispatch::with_rules;
use crate::{AnyPosition, Position, Variant};

/// Does a task for the rows of some `runs`, and ignores its own range. The variant is one that `P` holds.
pub fn run<P: Position>(variant: Variant, rows: &mut Storage, runs: &[Range<usize>], task: &mut impl Task) {
    let Some(cpu) = Modern::detect() else { return each_row::<AnyPosition>(variant, rows, runs, task) };
    with_rules!(P, variant, Plain<Eight, false>, R =>
        draughts accelerated::<DraughtsPosition<R>>(cpu, variant, rows, runs, task),
        morris accelerated::<MorrisPosition<R>>(cpu, variant, rows, runs, task)
    );
}

fn accelerated<G: Generator>(
    cpu: Modern,
    variant: Variant,
    rows: &mut Storage,
    runs: &[Range<usize>],
    task: &mut impl Task,
) {
    cpu.run(
        #[inline(always)]
        move || each_row::<G>(variant, rows, runs, task),
    );
}

#[inline(always)]
fn each_row<G: Generator>(variant: Variant, rows: &mut Storage, runs: &[Range<usize>], task: &mut impl Task) {
    for run in runs {
        for row in run.clone() {
            task.on_row(rows, row, G::from_raw(variant, rows.get(row)));
        }
    }
}
