//! Queues between the passes of a kernel. Lanes that need the same work are gathered in one, so that the
//! vectors which do that work run full.

use crate::cpu::MOST_LANES;
use crate::cpu::bits::Word;
use crate::cpu::lanes::Lanes;

/// The rows that a queue holds.
pub const CAPACITY: usize = 1024;

/// With room for a vector past the last row, and off a power of two, so that the columns do not compete for
/// the same cache sets.
pub const COLUMN_LEN: usize = CAPACITY + 5 * MOST_LANES;

pub type Column<W> = [W; COLUMN_LEN];

/// Rows of `N` words. The size is fixed, so that a push needs no check of bounds and only one address.
pub struct Queue<'a, W, const N: usize> {
    columns: &'a mut [Column<W>; N],
    len: usize,
}

impl<'a, W: Word, const N: usize> Queue<'a, W, N> {
    #[inline(always)]
    pub fn new(columns: &'a mut [Column<W>; N]) -> Self {
        Self { columns, len: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Whether it has filled up, so that a push may have overwritten rows.
    #[inline(always)]
    pub fn overflowed(&self) -> bool {
        self.len >= CAPACITY
    }

    /// Adds a row for each lane that has its bit in `lanes`.
    #[inline(always)]
    pub fn push<V: Lanes<Word = W>>(&mut self, lanes: u32, vectors: impl Into<[V; N]>) {
        let at = self.len % CAPACITY;
        for (vector, column) in vectors.into().into_iter().zip(&mut *self.columns) {
            vector.compress(lanes).store(&mut column[at..at + V::LANES]);
        }
        self.len += lanes.count_ones() as usize;
    }

    /// Empties the first column past the last row, so that the lanes there have nothing to move. Returns the
    /// first row of each vector.
    #[inline(always)]
    pub fn seal<V: Lanes<Word = W>>(&mut self) -> impl Iterator<Item = usize> + use<W, N, V> {
        let len = self.len.min(CAPACITY);
        V::splat(0).store(&mut self.columns[0][len..]);
        (0..len.div_ceil(V::LANES)).map(|vector| vector * V::LANES)
    }

    #[inline(always)]
    pub fn load<V: Lanes<Word = W>, R: From<[V; N]>>(&self, row: usize) -> R {
        let (at, mut vectors) = (row % CAPACITY, [V::splat(0); N]);
        for (vector, column) in vectors.iter_mut().zip(&*self.columns) {
            *vector = V::load(&column[at..at + V::LANES]);
        }
        vectors.into()
    }

    #[inline(always)]
    pub fn columns<'b, R: From<[&'b mut [W]; N]>>(&'b mut self) -> R {
        let len = self.len.min(CAPACITY);
        self.columns.each_mut().map(|column| &mut column[..len]).into()
    }
}
