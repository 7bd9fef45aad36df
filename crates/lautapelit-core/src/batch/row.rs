//! A position as a batch holds it.

use crate::Color;
use crate::cpu::bits::Word;
use crate::generator::raw::Raw;

/// One position, or one in each lane of a vector.
#[derive(Clone, Copy, Debug)]
pub struct Row<B> {
    pub own: B,
    pub enemy: B,
    /// The number of the row that it came from, above one bit that is set if White is to move.
    pub tag: B,
    pub kings: B,
}

/// The bits of a tag below its row.
pub const TURN_BITS: u32 = 1;

/// The rows that a tag can name, in the narrowest word.
pub const MOST_PARENTS: usize = 1 << (u32::BITS - TURN_BITS);

#[inline(always)]
pub fn tagged_row<W: Word>(tag: W) -> usize {
    (tag.into() >> TURN_BITS) as usize
}

impl<W: Word> Row<W> {
    #[inline(always)]
    pub fn new(raw: Raw, parent: usize) -> Self {
        let tag = (parent as u64) << TURN_BITS | u64::from(raw.turn == Color::White);
        [raw.own, raw.enemy, tag, raw.kings].map(W::splat).into()
    }

    #[inline(always)]
    pub fn raw(self) -> Raw {
        let turn = if self.tag.has(0) { Color::White } else { Color::Black };
        Raw { own: self.own, enemy: self.enemy, kings: self.kings, turn }.cast()
    }
}

// The kings are the last column, so that morris can leave it alone.

impl<B> From<[B; 4]> for Row<B> {
    #[inline(always)]
    fn from([own, enemy, tag, kings]: [B; 4]) -> Self {
        Self { own, enemy, tag, kings }
    }
}

impl<B> From<Row<B>> for [B; 4] {
    #[inline(always)]
    fn from(Row { own, enemy, tag, kings }: Row<B>) -> Self {
        [own, enemy, tag, kings]
    }
}
