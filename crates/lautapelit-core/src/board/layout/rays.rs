//! What a flying king sees from one square, found by a subtraction where sets of kings need a fill.
//!
//! That takes indexes which rise along each line. On 8×8 a diagonal can wrap round its word, so here the word is
//! unrolled: it stands twice in 64 bits, and a line uses the copies that follow each other.

use super::chequered::{Layout, bit_of};
use crate::Direction;
use crate::cpu::bits::Bits;

/// The squares on each side of one square along one axis, unrolled.
#[derive(Clone, Copy)]
pub struct Rays {
    below: u64,
    above: u64,
}

static EIGHT: [[Rays; 2]; 32] = table(8);
static TEN: [[Rays; 4]; 64] = table(10);

impl Rays {
    #[inline(always)]
    pub fn of<L: Layout>(square: u32, axis: usize) -> Self {
        if L::SIZE == 8 { EIGHT[square as usize % 32][axis % 2] } else { TEN[square as usize % 64][axis % 4] }
    }

    /// Only the ray that has none of `behind`.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub fn away_from<L: Layout>(self, behind: L::Word) -> Self {
        let ascends = u64::from(unroll::<L>(behind) & self.below != 0).wrapping_neg();
        Self { below: self.below & !ascends, above: self.above & ascends }
    }

    /// The free squares in a row on each ray, and the piece that ends them.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub fn sight<L: Layout>(self, free: L::Word) -> L::Word {
        let blockers = !unroll::<L>(free);
        let (nearest_below, above) = (1 << ((self.below & blockers) | 1).ilog2(), self.above & blockers);
        let seen = (above ^ above.wrapping_sub(nearest_below)) & (self.below | self.above);
        Bits::splat(if L::SIZE == 8 { seen | seen >> 32 } else { seen })
    }
}

#[inline(always)]
fn unroll<L: Layout>(bits: L::Word) -> u64 {
    if L::SIZE == 8 { bits.into() | bits.into() << 32 } else { bits.into() }
}

const fn table<const AXES: usize, const BITS: usize>(size: u8) -> [[Rays; AXES]; BITS] {
    let (mut table, mut entry) = ([[Rays { below: 0, above: 0 }; AXES]; BITS], 0);
    while entry < AXES * (size * size) as usize {
        let (file, rank, axis) = ((entry / AXES) as u8 % size, (entry / AXES) as u8 / size, entry % AXES);
        if let Some(bit) = bit_of(size, file, rank) {
            let way = Direction::ascending(axis);
            table[bit as usize][axis] =
                Rays { below: ray(size, file, rank, way.opposite()), above: ray(size, file, rank, way) };
        }
        entry += 1;
    }
    table
}

const fn ray(size: u8, file: u8, rank: u8, way: Direction) -> u64 {
    let (file, rank) = (file.wrapping_add_signed(way.offset()[0]), rank.wrapping_add_signed(way.offset()[1]));
    if file >= size || rank >= size {
        return 0;
    }
    let unrolled = if size == 8 { 32 + 4 * rank - 3 * file } else { (11 * rank + file) / 2 };
    1 << unrolled | ray(size, file, rank, way)
}
