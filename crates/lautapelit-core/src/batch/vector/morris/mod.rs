//! The morris kernels.

mod block;
mod expand;
mod play;

use core::ops::Range;

use self::block::Block;
use super::picker::Picker;
use crate::batch::positions::Positions;
use crate::batch::task::Task;
use crate::cpu::lanes::{Kernel, Lanes, Vectors};
use crate::rules::variant::morris_rules::MorrisRules;

pub struct Work<'a> {
    pub rules: MorrisRules,
    pub positions: &'a mut Positions<u32>,
    pub rows: Range<usize>,
    pub task: Task<'a, Positions<u32>>,
}

impl Kernel for Work<'_> {
    #[inline(always)]
    fn run<V: Vectors>(self) {
        self.run_on::<V::Narrow>();
    }
}

impl Work<'_> {
    #[inline(always)]
    fn run_on<V: Lanes<Word = u32>>(self) {
        let Self { rules, positions, rows, task } = self;
        match task {
            _ if !task.has_kernels() => {}
            Task::Count { counts } => {
                let chunk = positions.chunk(rows);
                for row in chunk.vectors::<V>() {
                    Block::<V>::new(rules, chunk.load(row))
                        .count()
                        .store_narrow(&mut counts[row..row + V::LANES]);
                }
            }
            Task::Expand { into, mut replies, .. } => {
                let chunk = positions.chunk(rows.clone());
                for row in chunk.vectors::<V>() {
                    Block::<V>::new(rules, chunk.load(row)).expand(rows.start, into, replies.as_deref_mut());
                }
            }
            Task::Step { choices, counts } => {
                let mut chunk = positions.chunk_mut(rows);
                for row in chunk.vectors::<V>() {
                    let block = Block::<V>::new(rules, chunk.load(row));
                    let count = block.count();
                    count.store_narrow(&mut counts[row..]);
                    chunk.store(row, block.after_chosen(Picker::new(&choices[row..], count)));
                }
            }
        }
    }
}
