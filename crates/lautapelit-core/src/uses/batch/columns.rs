//! Rows of words, stored column by column so that vectors can load them.

use alloc::vec::Vec;
use core::ops::Range;

use crate::ground::bits::Word;
use crate::ground::cpu::MOST_LANES;
#[cfg(feature = "simd")]
use crate::ground::cpu::lanes::Lanes;

/// Each column has room for a whole vector past its last row, so no load or store is partial.
#[derive(Clone, Debug, Default)]
pub struct Columns<W, const COLUMNS: usize> {
    cells: Vec<W>,
    /// The cells of one column.
    stride: usize,
    len: usize,
}

impl<W: Word, const COLUMNS: usize> Columns<W, COLUMNS> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline(always)]
    pub fn column(&self, column: usize, rows: Range<usize>) -> &[W] {
        &self.cells[column * self.stride..][rows]
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> [W; COLUMNS] {
        let (stride, mut words) = (self.stride(), [W::default(); COLUMNS]);
        let cells = &self.cells[row..][..=(COLUMNS - 1) * stride];
        for (column, word) in words.iter_mut().enumerate() {
            *word = cells[column * stride];
        }
        words
    }

    #[inline(always)]
    pub fn set_row(&mut self, row: usize, words: [W; COLUMNS]) {
        let stride = self.stride();
        let cells = &mut self.cells[row..][..=(COLUMNS - 1) * stride];
        for (column, word) in words.into_iter().enumerate() {
            cells[column * stride] = word;
        }
    }

    #[inline(always)]
    pub fn push_row(&mut self, words: [W; COLUMNS]) {
        self.make_room();
        self.set_row(self.len, words);
        self.len += 1;
    }

    /// No table is so large that the mask changes anything. It shows the compiler that multiples of the
    /// stride cannot overflow, so that one bounds check serves all the columns.
    #[inline(always)]
    fn stride(&self) -> usize {
        self.stride & (usize::MAX >> 4)
    }

    #[inline(always)]
    fn make_room(&mut self) {
        if self.len + 2 * MOST_LANES > self.stride {
            self.grow();
        }
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        // Off a power of two, so that the columns do not compete for the same cache sets.
        let stride = (self.stride + 1).next_power_of_two().max(64) + 5 * MOST_LANES;
        let mut cells = alloc::vec![W::default(); stride * COLUMNS];
        for (column, cells) in cells.chunks_exact_mut(stride).enumerate() {
            cells[..self.len].copy_from_slice(self.column(column, 0..self.len));
        }
        (self.cells, self.stride) = (cells, stride);
    }
}

#[cfg(feature = "simd")]
impl<W: Word, const COLUMNS: usize> Columns<W, COLUMNS> {
    #[inline(always)]
    pub fn columns(&self) -> [&[W]; COLUMNS] {
        core::array::from_fn(|column| self.column(column, 0..self.len))
    }

    #[inline(always)]
    pub fn columns_mut(&mut self) -> [&mut [W]; COLUMNS] {
        let mut columns = self.cells.chunks_mut(self.stride.max(1));
        core::array::from_fn(|_| &mut columns.next().unwrap_or_default()[..self.len])
    }

    /// A vector of rows. The first column is empty in the lanes from row `end` on.
    #[inline(always)]
    pub fn load<V: Lanes<Word = W>>(&self, row: usize, end: usize) -> [V; COLUMNS] {
        let (stride, mut vectors) = (self.stride(), [V::splat(0); COLUMNS]);
        let cells = &self.cells[row..][..(COLUMNS - 1) * stride + V::LANES];
        for (column, vector) in vectors.iter_mut().enumerate() {
            *vector = V::load(&cells[column * stride..column * stride + V::LANES]);
        }
        if end - row < V::LANES {
            vectors[0] = vectors[0] & V::counting_from(0).below(V::splat((end - row) as u64));
        }
        vectors
    }

    /// Overwrites the first columns of a vector of rows.
    #[inline(always)]
    pub fn store<V: Lanes<Word = W>, const N: usize>(&mut self, row: usize, vectors: [V; N]) {
        let stride = self.stride();
        let cells = &mut self.cells[row..][..(N - 1) * stride + V::LANES];
        for (column, vector) in vectors.iter().enumerate() {
            vector.store(&mut cells[column * stride..column * stride + V::LANES]);
        }
    }

    /// Adds a row for each lane in which `which` has a one. Columns that are left out stay as they were.
    #[inline(always)]
    pub fn push<V: Lanes<Word = W>, const N: usize>(&mut self, which: V, mut vectors: [V; N]) {
        let lanes = which.occupied();
        for vector in &mut vectors {
            *vector = vector.compress(lanes);
        }
        self.make_room();
        let len = self.len;
        self.store(len, vectors);
        self.len = len + lanes.count_ones() as usize;
    }
}
