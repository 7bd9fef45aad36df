//! Reading a batch's rows a vector at a time, and adding rows to another.

use core::ops::{Deref, Range};

use super::queue::CAPACITY;
use crate::batch::positions::Positions;
use crate::batch::row::{Row, TURN_BITS};
use crate::cpu::MOST_LANES;
use crate::cpu::bits::Word;
use crate::cpu::lanes::Lanes;

impl<V: Lanes> Row<V> {
    /// The mask of the lanes in which White is to move.
    #[inline(always)]
    pub fn white(&self) -> V {
        V::splat(0).sub(self.tag & V::splat(1))
    }

    /// The tags of its successors, when its own tags count rows from `start`.
    #[inline(always)]
    pub fn successor_tag(&self, start: usize) -> V {
        self.tag.add(V::splat((start as u64) << TURN_BITS)) ^ V::splat(1)
    }
}

/// Some rows of a batch, no more than a queue holds. They are numbered from 0 here.
pub struct Chunk<C> {
    /// Each has a vector more than the rows.
    columns: Row<C>,
    len: usize,
}

impl<W: Word> Positions<W> {
    #[inline(always)]
    pub fn chunk(&self, rows: Range<usize>) -> Chunk<&[W]> {
        Chunk { len: rows.len(), columns: self.columns(rows.start..rows.end + MOST_LANES) }
    }

    #[inline(always)]
    pub fn chunk_mut(&mut self, rows: Range<usize>) -> Chunk<&mut [W]> {
        Chunk { len: rows.len(), columns: self.columns_mut(rows.start..rows.end + MOST_LANES) }
    }

    /// Calls `add` with each item, and with room for `most` rows.
    #[inline(always)]
    pub fn append_for_each<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        most: usize,
        mut add: impl FnMut(&mut Appender<'_, W>, T),
    ) {
        let mut out = self.appender(2 * most);
        for item in items {
            if out.added as usize > most {
                drop(out);
                out = self.appender(2 * most);
            }
            add(&mut out, item);
        }
    }

    /// Makes room for `rows` more rows.
    #[inline(always)]
    pub fn appender(&mut self, rows: usize) -> Appender<'_, W> {
        let (room, len) = self.spare_room(rows);
        Appender { room: room.into(), added: 0, len }
    }
}

impl<W: Word, C: Deref<Target = [W]>> Chunk<C> {
    /// The first row of each vector.
    #[inline(always)]
    pub fn vectors<V: Lanes>(&self) -> impl Iterator<Item = usize> + use<W, C, V> {
        (0..self.len.min(CAPACITY).div_ceil(V::LANES)).map(|vector| vector * V::LANES)
    }

    /// A vector of rows, each tagged with its own number. Lanes past the end have no piece to move.
    #[inline(always)]
    pub fn load<V: Lanes<Word = W>>(&self, row: usize) -> Row<V> {
        let (Row { own, enemy, tag, kings }, rows) = (&self.columns, row..row + V::LANES);
        let mut own = V::load(&own[rows.clone()]);
        if self.len < rows.end {
            own = own & V::counting_from(row).below(V::splat(self.len as u64));
        }
        let tag = V::counting_from(row).shift_up(TURN_BITS) | (V::load(&tag[rows.clone()]) & V::splat(1));
        Row { own, enemy: V::load(&enemy[rows.clone()]), tag, kings: V::load(&kings[rows]) }
    }
}

impl<W: Word> Chunk<&mut [W]> {
    #[inline(always)]
    pub fn store<V: Lanes<Word = W>>(&mut self, row: usize, vector: Row<V>) {
        vector.own.store(&mut self.columns.own[row..]);
        vector.enemy.store(&mut self.columns.enemy[row..]);
        vector.tag.store(&mut self.columns.tag[row..]);
        vector.kings.store(&mut self.columns.kings[row..]);
    }
}

/// Adds rows to the room that was made for them. It is apart from its batch so that it can live in registers.
pub struct Appender<'a, W> {
    room: [&'a mut [W]; 4],
    added: u32,
    len: &'a mut usize,
}

impl<W: Word> Appender<'_, W> {
    /// Adds a row for each lane that has its bit in `lanes`. Columns that are left out stay as they were.
    #[inline(always)]
    pub fn push<V: Lanes<Word = W>, const N: usize>(&mut self, lanes: u32, vectors: impl Into<[V; N]>) {
        let at = self.added as usize;
        for (vector, column) in vectors.into().into_iter().zip(&mut self.room) {
            vector.compress(lanes).store(&mut column[at..at + V::LANES]);
        }
        self.added += lanes.count_ones();
    }
}

impl<W> Drop for Appender<'_, W> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.len += self.added as usize;
    }
}
