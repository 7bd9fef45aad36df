//! The forward moves of a band, from the core's vector kernels.

use lautapelit_core::{Batch, BatchError, Position, Variant, accelerate};

use super::exits::{Address, Exits, Memo, Remains};
use crate::code::{self, Score};

/// The positions that go through the kernels at a time.
const RUN: usize = 512;

/// Where a position stands in its class.
#[derive(Clone, Copy)]
pub struct Place {
    /// In its band.
    pub slot: u32,
    pub row: u32,
}

/// Takes positions with White to move, and fills in their quiet moves and best exits.
pub struct ForwardPass<'a, P> {
    exits: &'a Exits<'a>,
    moves: &'a mut [u8],
    best: &'a mut [Score],
    /// Those whose moves are all quiet, and so only counted, and then the others.
    waiting: [Vec<(P, Place)>; 2],
    batch: Batch,
    successors: Batch,
    parents: Vec<usize>,
    found: Vec<(u32, Address)>,
    memo: Memo,
}

impl<'a, P: Position> ForwardPass<'a, P> {
    pub fn new(variant: Variant, exits: &'a Exits<'a>, moves: &'a mut [u8], best: &'a mut [Score]) -> Self {
        let (batch, successors, memo) = (Batch::new(variant), Batch::new(variant), [Remains::default(); _]);
        let (waiting, parents, found) = Default::default();
        Self { exits, moves, best, waiting, batch, successors, parents, found, memo }
    }

    #[inline(always)]
    pub fn add(&mut self, position: P, place: Place, may_crown: bool) {
        let waiting = &mut self.waiting[usize::from(may_crown | position.has_capture())];
        waiting.push((position, place));
        if waiting.len() == RUN {
            self.flush();
        }
    }

    /// For a slot that is no position.
    #[inline(always)]
    pub fn skip(&mut self, slot: u32) {
        self.best[slot as usize] = code::DRAWING;
    }

    /// Deals with the positions that are waiting.
    pub fn flush(&mut self) {
        let done = accelerate(
            #[inline(always)]
            || self.run(),
        );
        done.expect("the batches and the positions have one variant");
        self.waiting.iter_mut().for_each(Vec::clear);
    }

    #[inline(always)]
    fn load(&mut self, kind: usize) -> Result<(), BatchError> {
        self.batch.clear();
        for &(position, _) in &self.waiting[kind] {
            self.batch.push(position)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn run(&mut self) -> Result<(), BatchError> {
        self.load(0)?;
        for (&count, (_, place)) in self.batch.count_moves().iter().zip(&self.waiting[0]) {
            self.moves[place.slot as usize] = count as u8;
        }
        self.load(1)?;
        self.successors.clear();
        self.parents.clear();
        self.batch.successors(.., &mut self.successors)?.for_each(|parent| self.parents.push(parent));
        for (after, &parent) in self.successors.iter_as::<P>()?.zip(&self.parents) {
            let (before, Place { slot, row }) = self.waiting[1][parent];
            match self.exits.address(before.bitboards(), after.bitboards(), row, &mut self.memo) {
                Some(address) => self.found.push((slot, address)),
                None => self.moves[slot as usize] += 1,
            }
        }
        // Exits are looked up in a loop of their own, so that their cache misses overlap.
        for (slot, address) in self.found.drain(..) {
            let best = &mut self.best[slot as usize];
            *best = code::score(self.exits.code(address)).max(*best);
        }
        Ok(())
    }
}
