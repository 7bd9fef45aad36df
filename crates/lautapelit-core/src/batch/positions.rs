//! Rows of positions, stored column by column so that vectors can load them.

use core::ops::Range;

use super::aligned::Aligned;
use super::row::{Row, tagged_row};
use crate::cpu::MOST_LANES;
use crate::cpu::bits::Word;

const COLUMNS: usize = 4;

/// Each column has room for a whole vector past its last row, so no load or store is partial.
#[derive(Clone, Debug, Default)]
pub struct Positions<W> {
    cells: Aligned<W>,
    /// The cells of one column.
    stride: usize,
    len: usize,
}

impl<W: Word> Positions<W> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline(always)]
    pub fn get(&self, row: usize) -> Row<W> {
        let (stride, mut words) = (self.stride(), [W::default(); COLUMNS]);
        let cells = &self.cells[row..][..=(COLUMNS - 1) * stride];
        for (column, word) in words.iter_mut().enumerate() {
            *word = cells[column * stride];
        }
        words.into()
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, position: Row<W>) {
        let stride = self.stride();
        let cells = &mut self.cells[row..][..=(COLUMNS - 1) * stride];
        for (column, word) in <[W; COLUMNS]>::from(position).into_iter().enumerate() {
            cells[column * stride] = word;
        }
    }

    #[inline(always)]
    pub fn push(&mut self, position: Row<W>) {
        self.reserve(1);
        self.set(self.len, position);
        self.len += 1;
    }

    /// Some cells of each column. They may reach into the room past the last row.
    #[inline(always)]
    pub fn columns(&self, rows: Range<usize>) -> Row<&[W]> {
        let column = |column: usize| &self.cells[column * self.stride + rows.start..][..rows.len()];
        [column(0), column(1), column(2), column(3)].into()
    }

    #[cfg(feature = "simd")]
    #[inline(always)]
    pub fn columns_mut(&mut self, rows: Range<usize>) -> Row<&mut [W]> {
        split(&mut self.cells, self.stride, rows)
    }

    /// The room for at least `rows` more rows and a vector past them, and the length to raise as it is filled.
    #[inline(always)]
    pub fn spare_room(&mut self, rows: usize) -> (Row<&mut [W]>, &mut usize) {
        self.reserve(rows);
        (split(&mut self.cells, self.stride, self.len..self.len + rows + MOST_LANES), &mut self.len)
    }

    /// The row that each of some rows came from.
    #[inline(always)]
    pub fn parents(&self, rows: Range<usize>) -> impl Iterator<Item = usize> {
        self.columns(rows).tag.iter().map(|&tag| tagged_row(tag))
    }

    /// No batch is so large that the mask changes anything. It shows the compiler that multiples of the
    /// stride cannot overflow, so that one bounds check serves all the columns.
    #[inline(always)]
    fn stride(&self) -> usize {
        self.stride & (usize::MAX >> 4)
    }

    #[inline(always)]
    fn reserve(&mut self, rows: usize) {
        if self.len + rows + MOST_LANES > self.stride {
            self.grow(self.len + rows);
        }
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, rows: usize) {
        // Off a power of two, so that the columns do not compete for the same cache sets.
        let stride = rows.next_power_of_two().max(64) + 5 * MOST_LANES;
        let (mut cells, kept) = (Aligned::zeroed(stride * COLUMNS), self.columns(0..self.len));
        for (cells, kept) in cells.chunks_exact_mut(stride).zip(<[_; COLUMNS]>::from(kept)) {
            cells[..self.len].copy_from_slice(kept);
        }
        (self.cells, self.stride) = (cells, stride);
    }
}

#[inline(always)]
fn split<W>(cells: &mut [W], stride: usize, rows: Range<usize>) -> Row<&mut [W]> {
    let (start, len) = (rows.start, rows.end - rows.start);
    let (first, second) = cells.split_at_mut(2 * stride);
    let ((a, b), (c, d)) = (first.split_at_mut(stride), second.split_at_mut(stride));
    [&mut a[start..][..len], &mut b[start..][..len], &mut c[start..][..len], &mut d[start..][..len]].into()
}
