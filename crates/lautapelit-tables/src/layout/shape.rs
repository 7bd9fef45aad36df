//! The slots of a class as a grid.

use std::ops::Range;

/// A row is one arrangement of the waiting side, and a column one of the side to move. So all the positions
/// from which a quiet move leads to a given one lie in one row.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub rows: usize,
    pub columns: usize,
    /// A band, which is what a thread works on at a time, has two to this power of rows.
    pub band_shift: u32,
}

impl Shape {
    /// The slots of a band stay in the second-level cache.
    const BAND_SLOTS: usize = 1 << 18;

    pub fn new(rows: usize, columns: usize, most_band_rows: usize) -> Self {
        let band_rows = (Self::BAND_SLOTS / columns).clamp(1, most_band_rows);
        Self { rows, columns, band_shift: band_rows.ilog2() }
    }

    pub fn slots(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    pub fn bands(self) -> usize {
        self.rows.div_ceil(1 << self.band_shift)
    }

    pub fn band_slots(self) -> usize {
        self.columns << self.band_shift
    }

    pub fn band(self, band: usize) -> Range<usize> {
        band << self.band_shift..((band + 1) << self.band_shift).min(self.rows)
    }

    /// The band of a row, and its place there.
    #[inline(always)]
    pub fn split(self, row: usize) -> (usize, usize) {
        (row >> self.band_shift, row & ((1 << self.band_shift) - 1))
    }
}
