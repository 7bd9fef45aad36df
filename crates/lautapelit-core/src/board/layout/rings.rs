//! The 24 points as three rings of eight bits, the outermost lowest.
//!
//! Each ring runs clockwise from its lower left corner, so even bits are corners and odd bits midpoints.

use crate::Square;
use crate::cpu::bits::Bits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rings;

pub const ALL: u64 = 0xff_ff_ff;
pub const CORNERS: u64 = 0x55_55_55;
pub const MIDPOINTS: u64 = 0xaa_aa_aa;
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

// The symmetries below work on the rings of one side, or of two in the halves of a word.

/// The points of both halves.
pub const BOTH_SIDES: u64 = ALL << 32 | ALL;

/// The same places on every ring.
#[inline(always)]
const fn on_rings(places: u8) -> u64 {
    BOTH_SIDES / 0xff * places as u64
}

/// Turns the board clockwise by up to three quarters.
#[inline(always)]
pub const fn turn(points: u64, quarters: u32) -> u64 {
    let stay = on_rings(0xff << (2 * quarters));
    points << (2 * quarters) & stay | points >> (8 - 2 * quarters) & (BOTH_SIDES ^ stay)
}

#[inline(always)]
fn least_turn(points: u64) -> u64 {
    points.min(turn(points, 1)).min(turn(points, 2).min(turn(points, 3)))
}

/// Takes place i of each ring to place 6 − i, and drops what is not a point.
#[inline(always)]
pub const fn mirror(points: u64) -> u64 {
    let sides_swapped = exchange(points & BOTH_SIDES, on_rings(0b111), 4);
    exchange(sides_swapped, on_rings(0b1_0001), 2)
}

/// Swaps the inner and the outer ring.
#[inline(always)]
pub const fn swap_rings(points: u64) -> u64 {
    exchange(points, 0xff << 32 | 0xff, 16)
}

/// Swaps the bits of `low` with those that lie `distance` above them.
#[inline(always)]
const fn exchange(bits: u64, low: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & low;
    bits ^ differing ^ differing << distance
}

/// The least of the 16 images of two sides' points. What is not a point stays.
#[inline(always)]
pub fn least_image(sides: u64) -> u64 {
    let (points, mirrored) = (sides & BOTH_SIDES, mirror(sides));
    let least = least_turn(points).min(least_turn(mirrored));
    let least = least.min(least_turn(swap_rings(points)).min(least_turn(swap_rings(mirrored))));
    least | sides & !BOTH_SIDES
}
