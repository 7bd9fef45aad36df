//! The morris kernels. They read the rules at run time, since one test serves every lane.

mod block;
mod expand;
mod play;

use core::ops::Range;

use self::block::Block;
use crate::MorrisRules;
use crate::batch::positions::Positions;
use crate::batch::task::Counts;
use crate::batch::vector::picker::Picker;
use crate::cpu::lanes::Lanes;

/// Some rows of a batch, no more than a queue holds.
pub struct Chunk<'a> {
    pub rules: MorrisRules,
    pub positions: &'a mut Positions<u32>,
    pub rows: Range<usize>,
}

pub fn count<V: Lanes<Word = u32>>(Chunk { rules, positions, rows }: Chunk<'_>, mut counts: Counts<'_>) {
    inline_into!(V::enable, {
        let (chunk, mut counter) = (positions.chunk(rows), counts.counter::<V>());
        for row in chunk.vectors::<V>() {
            counter.set(row, Block::<V>::new(rules, chunk.load(row)).count());
        }
        counter.finish();
    });
}

pub fn expand<V: Lanes<Word = u32>>(
    Chunk { rules, positions, rows }: Chunk<'_>,
    into: &mut Positions<u32>,
    mut replies: Option<&mut u64>,
) {
    inline_into!(V::enable, {
        let (chunk, known) = (positions.chunk(rows.clone()), into.len());
        for row in chunk.vectors::<V>() {
            Block::<V>::new(rules, chunk.load(row)).expand(rows.start, into, replies.as_deref_mut());
        }
        // The blocks leave alone the column that holds what a position remembers.
        if rules.bars_return() {
            into.columns_mut(known..into.len()).kings.fill(0);
        }
    });
}

pub fn play<V: Lanes<Word = u32>>(
    Chunk { rules, positions, rows }: Chunk<'_>,
    choices: &[u32],
    counts: &mut [u32],
) {
    inline_into!(V::enable, {
        let mut chunk = positions.chunk_mut(rows);
        for row in chunk.vectors::<V>() {
            let block = Block::<V>::new(rules, chunk.load(row));
            let count = block.count();
            count.store_narrow(&mut counts[row..]);
            chunk.store(row, block.after_chosen(Picker::new(&choices[row..], count)));
        }
    });
}
