//! One band of a class that is being solved backward.

use std::hint::{black_box, select_unpredictable};
use std::mem::take;

use lautapelit_core::accelerate;

use super::cells::{read, write};
use super::frontier::{BATCH, Frontier};
use super::graph::{Graph, WINDOW};
use crate::code::{self, Code, DRAW, NO_MOVE, Score};

/// A thread's buffers.
#[derive(Default)]
pub struct Scratch {
    moves: Vec<u8>,
    exits: Vec<Score>,
    slots: Vec<u32>,
    due: Vec<Vec<u32>>,
}

/// A cell of `N` bytes holds a settled code up to `cap`. Above that it counts the moves that may yet save the position.
pub struct Band<'a, const N: usize> {
    pub graph: &'a dyn Graph,
    pub class: usize,
    index: usize,
    cap: Code,
    cells: &'a mut [[u8; N]],
    /// The slots whose best exit gives each code, from the first.
    due: Vec<Vec<u32>>,
    pub queue: Vec<Vec<u32>>,
}

impl<'a, const N: usize> Band<'a, N> {
    pub fn new(
        graph: &'a dyn Graph,
        [class, index]: [usize; 2],
        cap: Code,
        cells: &'a mut [[u8; N]],
    ) -> Self {
        Self { graph, class, index, cap, cells, due: Vec::new(), queue: Vec::new() }
    }

    /// Whether the round for `code` has anything to do here.
    pub fn is_due(&self, code: Code) -> bool {
        !self.queue.is_empty() || self.due.get(usize::from(code)).is_some_and(|due| !due.is_empty())
    }

    /// Whether that round or a later one has.
    pub fn is_pending(&self, code: Code) -> bool {
        !self.queue.is_empty() || self.due.len() > usize::from(code)
    }

    /// Counts each position's moves, all its exits as one, and notes when the best exit comes due.
    pub fn start(&mut self, Scratch { moves, exits, slots, due }: &mut Scratch) -> usize {
        let (len, cap) = (self.cells.len(), self.cap);
        moves.clear();
        moves.resize(len, 0);
        exits.clear();
        exits.resize(len, NO_MOVE);
        self.graph.initialize(self.index, moves, exits);
        let last = accelerate(
            #[inline(always)]
            || {
                let mut last = DRAW;
                for ((cell, exit), &moves) in self.cells.iter_mut().zip(exits.iter_mut()).zip(moves.iter()) {
                    let (code, has_exit) = (code::before(*exit), *exit != NO_MOVE);
                    *cell =
                        write(if moves == 0 { code } else { cap + Code::from(moves) + Code::from(has_exit) });
                    *exit = if has_exit | (moves == 0) { code } else { DRAW };
                    last = last.max(*exit);
                }
                last
            },
        );
        slots.resize(slots.len().max(len), 0);
        let mut found = 0;
        for (slot, &code) in exits.iter().enumerate() {
            slots[found] = slot as u32;
            found += usize::from(code != DRAW);
        }
        due.resize_with(usize::from(last) + 1, Vec::new);
        due.iter_mut().for_each(Vec::clear);
        slots[..found].iter().for_each(|&slot| due[usize::from(exits[slot as usize])].push(slot));
        // A clone takes no more memory than it needs.
        self.due = due.clone();
        len
    }

    /// Settles and enqueues the positions that get `code`, and counts them.
    pub fn round(&mut self, code: Code, scratch: &mut Scratch, frontier: &mut Frontier) -> usize {
        const CACHE_LINE: usize = 64;
        let (graph, mut settled) = (self.graph, 0);
        let mut due = self.due.get_mut(usize::from(code)).map(take).unwrap_or_default();
        // Reading the band in order is faster than missing most of it at random.
        if (self.queue.len() * BATCH + due.len()) * CACHE_LINE * 4
            > self.cells.len() * N + BATCH * CACHE_LINE * 4
        {
            black_box(self.cells.as_flattened().iter().step_by(CACHE_LINE).fold(0, |sum, byte| sum ^ byte));
        }
        // Exits come first. A position that has its code before that has had it from the start, and is opened again
        // to be settled like the others.
        for slots in due.chunks_mut(BATCH) {
            for &slot in slots.iter() {
                let cell = &mut self.cells[slot as usize];
                *cell = write(select_unpredictable(read(*cell) == code, self.cap + 1, read(*cell)));
            }
            settled += self.settle(code, slots, frontier);
        }
        let slots = &mut scratch.slots;
        slots.resize(slots.len().max(BATCH * graph.most_moves() + WINDOW), 0);
        for batch in take(&mut self.queue) {
            for part in batch.chunks(BATCH) {
                let found = graph.predecessors(self.index, part, slots);
                settled += self.settle(code, &mut slots[..found], frontier);
            }
            frontier.recycle(batch);
        }
        settled
    }

    /// Tells each of `slots` of a move that would give it `code`. Enqueues those that get the code, and counts them.
    fn settle(&mut self, code: Code, slots: &mut [u32], frontier: &mut Frontier) -> usize {
        let cap = self.cap;
        // One winning move settles any count, and a losing move only the last.
        let found = if code::is_loss(code) {
            sift(self.cells, slots, |cell| (cell - Code::from(cell > cap), cell == cap + 1))
        } else {
            sift(self.cells, slots, |cell| (cell.min(cap), cell > cap))
        };
        slots[..found].iter().for_each(|&slot| self.cells[slot as usize] = write(code));
        slots[..found].chunks(BATCH).for_each(|slots| self.graph.enqueue(self.index, slots, frontier));
        found
    }

    /// What was never settled is drawn.
    pub fn finish(&mut self) {
        let cap = self.cap;
        self.cells
            .iter_mut()
            .for_each(|cell| *cell = write(if read(*cell) > cap { DRAW } else { read(*cell) }));
    }
}

/// Changes the cell of each slot, and moves those that `change` picks to the front. There is no branch on a cell.
#[inline(never)]
fn sift<const N: usize>(
    cells: &mut [[u8; N]],
    slots: &mut [u32],
    change: impl Fn(Code) -> (Code, bool),
) -> usize {
    let mut found = 0;
    for index in 0..slots.len() {
        let slot = slots[index];
        let (changed, picked) = change(read(cells[slot as usize]));
        cells[slot as usize] = write(changed);
        slots[found] = slot;
        found += usize::from(picked);
    }
    found
}
