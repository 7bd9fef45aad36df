//! Positions in words as wide as their board needs.

use core::ops::Range;

use super::positions::Positions;
use super::row::Row;
use crate::Board;
use crate::generator::raw::Raw;

/// One of the two stays empty.
#[derive(Clone, Debug, Default)]
pub struct Storage {
    pub narrow: Positions<u32>,
    pub wide: Positions<u64>,
    pub is_wide: bool,
}

macro_rules! either {
    ($storage:ident, $($call:tt)*) => {
        if $storage.is_wide { $storage.wide.$($call)* } else { $storage.narrow.$($call)* }
    };
}

impl Storage {
    pub fn new(board: Board) -> Self {
        Self { is_wide: board.is_wide(), ..Self::default() }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        either!(self, len())
    }

    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        either!(self, truncate(len));
    }

    #[inline(always)]
    pub fn get(&self, row: usize) -> Raw {
        either!(self, get(row).raw())
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, raw: Raw) {
        either!(self, set(row, Row::new(raw, 0)));
    }

    /// As `set`, but the row keeps its parent.
    #[cfg(feature = "simd")]
    pub fn replace(&mut self, row: usize, raw: Raw) {
        let parent = self.parents(row..row + 1).next().unwrap_or(0);
        either!(self, set(row, Row::new(raw, parent)));
    }

    #[inline(always)]
    pub fn push(&mut self, raw: Raw, parent: usize) {
        either!(self, push(Row::new(raw, parent)));
    }

    #[inline(always)]
    pub fn parents(&self, rows: Range<usize>) -> impl Iterator<Item = usize> {
        let (narrow, wide) = if self.is_wide { (0..0, rows) } else { (rows, 0..0) };
        self.narrow.parents(narrow).chain(self.wide.parents(wide))
    }
}
