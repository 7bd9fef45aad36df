//! The working memory of the draughts kernels.

use alloc::vec::Vec;

use crate::Move;
use crate::batch::aligned::Aligned;
use crate::batch::vector::queue::{COLUMN_LEN, Column};
use crate::cpu::bits::Word;

#[derive(Default)]
pub struct Memory<W> {
    cells: Aligned<W>,
    slots: Vec<u16>,
    /// For the moves among which a random one is chosen.
    pub moves: Vec<Move>,
}

/// The columns of the queues of positions.
pub struct PositionColumns<'a, W> {
    pub steps: &'a mut [Column<W>; 4],
    pub jumps: &'a mut [Column<W>; 4],
    pub chains: &'a mut [Column<W>; 4],
}

/// The columns for following chains.
pub struct TrailColumns<'a, W> {
    pub trails: &'a mut [[Column<W>; 5]; 5],
    /// A word for each position of a chunk.
    pub by_row: &'a mut Column<W>,
    /// For merging.
    pub slots: &'a mut Vec<u16>,
}

const COLUMNS: usize = 3 * 4 + 5 * 5 + 1;

impl<W: Word> Memory<W> {
    pub fn split(&mut self) -> (PositionColumns<'_, W>, TrailColumns<'_, W>, &mut Vec<Move>) {
        if self.cells.is_empty() {
            self.cells = Aligned::zeroed(COLUMNS * COLUMN_LEN);
        }
        let (positions, rest) = self.cells.as_chunks_mut().0.split_at_mut(3 * 4);
        let ([steps, jumps, chains], (trails, [by_row])) =
            (positions.as_chunks_mut().0, rest.as_chunks_mut())
        else {
            unreachable!("there are just enough columns")
        };
        let trails = trails.try_into().expect("there are just enough columns");
        (
            PositionColumns { steps, jumps, chains },
            TrailColumns { trails, by_row, slots: &mut self.slots },
            &mut self.moves,
        )
    }
}
