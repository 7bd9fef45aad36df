//! Perft on batches. The upper plies are walked one by one, which keeps memory small at any depth. Each of
//! the last few has a batch that fills from the one above it, and is drained before it outgrows the cache.

use alloc::vec::Vec;
use core::hint::black_box;

use crate::{AnyPosition, Backend, Batch, Position};

const BATCHED_PLIES: usize = 5;

/// The positions expanded at a time, and the number at which a batch is drained.
const PARENTS: usize = 512;
const FULL: usize = 1536;

/// Kept from one count to the next: growing them anew would cost as much as a million leaves.
#[derive(Clone, Debug, Default)]
pub struct Batches(Vec<Batch>);

pub fn count<P: Position>(
    position: AnyPosition,
    depth: u32,
    backend: Backend,
    bulk: bool,
    Batches(batches): &mut Batches,
) -> u128 {
    if batches
        .first()
        .is_some_and(|batch| (batch.variant(), batch.backend()) != (position.variant(), backend))
    {
        batches.clear();
    }
    batches.resize_with(BATCHED_PLIES, || Batch::with_backend(position.variant(), backend));
    // In bulk the last batch holds the leaves' parents, and otherwise the leaves.
    let Some(plies) = (depth as usize).checked_sub(bulk.into()) else { return 1 };
    let batches = &mut batches[..BATCHED_PLIES.min(plies + 1)];
    let mut nodes = feed::<P>(position, plies + 1 - batches.len(), batches, bulk);
    for first in 0..batches.len() {
        nodes += drain::<P>(&mut batches[first..], bulk);
    }
    nodes
}

/// Gives the first batch the positions that lie `plies` below this one.
fn feed<P: Position>(position: AnyPosition, plies: usize, batches: &mut [Batch], bulk: bool) -> u128 {
    if plies > 0 {
        return position
            .legal_moves()
            .map(|m| feed::<P>(position.play_unchecked(m), plies - 1, batches, bulk))
            .sum();
    }
    batches[0].push(position).expect("the batches have the position's variant");
    drain_if_full::<P>(batches, bulk)
}

fn drain_if_full<P: Position>(batches: &mut [Batch], bulk: bool) -> u128 {
    if batches[0].len() >= FULL { drain::<P>(batches, bulk) } else { 0 }
}

/// Empties the first batch into the others. Returns the leaves that were counted meanwhile.
fn drain<P: Position>(batches: &mut [Batch], bulk: bool) -> u128 {
    let Some((batch, below)) = batches.split_first_mut().filter(|(batch, _)| !batch.is_empty()) else {
        return 0;
    };
    let mut nodes = 0;
    if !below.is_empty() {
        for start in (0..batch.len()).step_by(PARENTS) {
            let parents = start..batch.len().min(start + PARENTS);
            let (mut replies, is_last) = (0, bulk && below.len() == 1);
            batch.expand_as::<P>(parents, &mut below[0], is_last.then_some(&mut replies));
            nodes += u128::from(replies);
            nodes += drain_if_full::<P>(below, bulk);
        }
    } else if bulk {
        nodes = batch.total_as::<P>().into();
    } else {
        nodes = black_box(&*batch).len() as u128;
    }
    batch.clear();
    nodes
}
