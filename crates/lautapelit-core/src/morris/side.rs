//! One side in one word: its points, above them its men in hand, and above those all its men.
//!
//! So placing and removing a man are subtractions, and the total is compared with no popcount.

use crate::board::layout::rings;
use crate::cpu::bit_field::BitField;
use crate::rules::variant::morris_rules::MOST_MEN;

/// A side with fewer men has lost, and one with just so many may fly.
pub const FEWEST: u32 = 3;

const IN_HAND: BitField = BitField::lowest(rings::ALL.count_ones()).then(4);
const TOTAL: BitField = IN_HAND.then(4);
const _: () = assert!(TOTAL.end() == u32::BITS && MOST_MEN as u64 <= IN_HAND.max());

pub const HAND_SHIFT: u32 = IN_HAND.shift();
pub const HAND: u32 = IN_HAND.mask() as u32;
pub const TOTAL_SHIFT: u32 = TOTAL.shift();

#[inline]
pub const fn new(points: u32, hand: u8) -> u32 {
    points | (hand as u32) << HAND_SHIFT | (points.count_ones() + hand as u32) << TOTAL_SHIFT
}

#[inline(always)]
pub const fn points(side: u32) -> u32 {
    side & rings::ALL as u32
}

#[inline(always)]
pub const fn in_hand(side: u32) -> u8 {
    ((side & HAND) >> HAND_SHIFT) as u8
}

#[inline(always)]
pub const fn total(side: u32) -> u32 {
    side >> TOTAL_SHIFT
}

#[inline(always)]
pub const fn has_lost(side: u32) -> bool {
    total(side) < FEWEST
}
