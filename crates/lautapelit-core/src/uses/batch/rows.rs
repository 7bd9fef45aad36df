//! Positions as the rows of a table.

use core::ops::Range;

use super::columns::Columns;
use crate::games::raw::Raw;
use crate::ground::bits::Word;
use crate::ground::board::Board;
use crate::ground::color::Color;
#[cfg(feature = "simd")]
use crate::ground::cpu::lanes::Lanes;

/// The columns are the side to move, its enemy, a tag, and the kings, which morris leaves empty.
/// A tag has the parent's index above one bit that is set if White is to move.
pub type Positions<W> = Columns<W, 4>;

const TAGS: usize = 2;

impl<W: Word> Positions<W> {
    #[inline(always)]
    pub fn get(&self, row: usize) -> Raw {
        let [own, enemy, tag, kings] = self.row(row);
        Raw { own, enemy, kings, turn: if tag.has(0) { Color::White } else { Color::Black } }.cast()
    }

    #[cfg(feature = "simd")]
    #[inline(always)]
    pub fn parents(&self) -> impl Iterator<Item = usize> {
        self.column(TAGS, 0..self.len()).iter().map(parent_of)
    }

    #[cfg(feature = "simd")]
    #[inline(always)]
    pub fn parent(&self, row: usize) -> usize {
        parent_of(&self.column(TAGS, 0..self.len())[row])
    }
}

#[inline(always)]
fn parent_of<W: Word>(&tag: &W) -> usize {
    (tag.into() >> 1) as usize
}

#[inline(always)]
pub fn row_of<W: Word>(raw: Raw, parent: usize) -> [W; 4] {
    let tag = (parent as u64) << 1 | u64::from(raw.turn == Color::White);
    [raw.own, raw.enemy, tag, raw.kings].map(W::splat)
}

/// The tags for the children of a vector of rows.
#[cfg(feature = "simd")]
#[inline(always)]
pub fn child_tags<V: Lanes>(row: usize, tags: V) -> V {
    V::counting_from(row).shift_up(1) | (!tags & V::splat(1))
}

/// Positions in words as wide as their board needs. The other table stays empty.
#[derive(Clone, Debug, Default)]
pub struct Rows {
    pub narrow: Positions<u32>,
    pub wide: Positions<u64>,
    pub is_wide: bool,
}

macro_rules! either {
    ($rows:ident, $($call:tt)*) => {
        if $rows.is_wide { $rows.wide.$($call)* } else { $rows.narrow.$($call)* }
    };
}

impl Rows {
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
        either!(self, get(row))
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, raw: Raw) {
        either!(self, set_row(row, row_of(raw, 0)));
    }

    #[inline(always)]
    pub fn push(&mut self, raw: Raw, parent: usize) {
        either!(self, push_row(row_of(raw, parent)));
    }

    #[inline(always)]
    pub fn parents(&self, rows: Range<usize>) -> impl Iterator<Item = usize> {
        let (narrow, wide) = if self.is_wide { (0..0, rows) } else { (rows, 0..0) };
        let (narrow, wide) = (self.narrow.column(TAGS, narrow), self.wide.column(TAGS, wide));
        narrow.iter().map(parent_of).chain(wide.iter().map(parent_of))
    }
}
