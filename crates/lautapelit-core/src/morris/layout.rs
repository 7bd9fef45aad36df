//! The 24 points as three rings of eight bits, the outermost lowest.
//!
//! Each ring runs clockwise from its lower left corner, so even bits are corners and odd bits midpoints.

use super::MorrisRules;
use crate::Square;
use crate::bits::Bits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rings;

pub const ALL: u64 = 0xff_ff_ff;
const CORNERS: u64 = 0x55_55_55;
const MIDPOINTS: u64 = 0xaa_aa_aa;
/// With that of a fourth ring, so that nothing spills from the third.
const RING_STARTS: u64 = 0x01_01_01_01;

/// The points by file, then rank.
pub const SORTED: [Square; 24] = {
    let (mut sorted, mut len, mut cell) = ([Square::at(0, 0); 24], 0, 0);
    while cell < 49 {
        if bit_of(Square::at(cell / 7, cell % 7)).is_some() {
            sorted[len] = Square::at(cell / 7, cell % 7);
            len += 1;
        }
        cell += 1;
    }
    sorted
};

/// The bit of each cell of the 7×7 grid, by file and rank.
const BITS: [[Option<u8>; 7]; 7] = {
    let (mut bits, mut bit) = ([[None; 7]; 7], 0);
    while bit < 24 {
        bits[square_of(bit).file() as usize][square_of(bit).rank() as usize] = Some(bit as u8);
        bit += 1;
    }
    bits
};

/// The point of a bit. Bits past the board give some point.
#[inline]
pub const fn square_of(bit: u32) -> Square {
    const FILES: [u8; 8] = [0, 0, 0, 1, 2, 2, 2, 1];
    let (ring, place) = ((bit / 8 % 3) as u8, bit as usize % 8);
    Square::at(ring + FILES[place] * (3 - ring), ring + FILES[(place + 2) % 8] * (3 - ring))
}

/// The square must lie on the 7×7 grid.
#[inline]
pub const fn bit_of(square: Square) -> Option<u32> {
    match BITS[square.file() as usize][square.rank() as usize] {
        Some(bit) => Some(bit as u32),
        None => None,
    }
}

pub fn index_of(square: Square) -> Option<usize> {
    SORTED.binary_search(&square).ok()
}

/// Each of `points` moved to the next point of its ring.
#[inline(always)]
pub fn clockwise<B: Bits>(points: B) -> B {
    B::splat(RING_STARTS).blend(points.shift_down(7), points.shift_up(1))
}

#[inline(always)]
pub fn anticlockwise<B: Bits>(points: B) -> B {
    B::splat(RING_STARTS << 7).blend(points.shift_up(7), points.shift_down(1))
}

/// The points that are joined to another ring.
#[inline(always)]
pub fn spokes<B: Bits>(rules: MorrisRules) -> B {
    B::splat(if rules.diagonals() { ALL } else { MIDPOINTS })
}

/// The points whose line has men on both its other points, by where those two lie.
#[derive(Clone, Copy)]
pub struct Lines<B> {
    /// Corners, with the men clockwise of them.
    pub ahead: B,
    /// Corners, with the men anticlockwise of them.
    pub behind: B,
    /// Midpoints, with the men on their corners.
    pub between: B,
    /// With the men on the other rings.
    pub across: B,
}

impl<B: Bits> Lines<B> {
    #[inline(always)]
    pub fn of(men: B, rules: MorrisRules) -> Self {
        let (after_man, before_man) = (men.shift_up(1), anticlockwise(men));
        let next_ring = men.shift_up(8) | men.shift_down(16);
        let last_ring = men.shift_up(16) | men.shift_down(8);
        Self {
            ahead: (men & before_man).shift_down(1) & B::splat(CORNERS),
            behind: clockwise(men & after_man) & B::splat(CORNERS),
            between: after_man & before_man & B::splat(MIDPOINTS),
            across: next_ring & last_ring & spokes(rules),
        }
    }

    #[inline(always)]
    pub fn on_ring(self) -> B {
        self.ahead | self.behind | self.between
    }

    #[inline(always)]
    pub fn any(self) -> B {
        self.on_ring() | self.across
    }
}
