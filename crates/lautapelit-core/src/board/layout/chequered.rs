//! Where the dark squares lie in a word. On both boards a diagonal step adds a constant to the index.
//!
//! 8×8 fills a `u32`: the index is `4 × rank − 3 × file` modulo 32, so a step is a rotation by 1 or 7.
//! 10×10 lies in a `u64` at `(11 × rank + file) / 2`, a step being a shift by 6 or 5. That leaves a
//! ghost bit after every second row, which catches diagonal steps off the sides.

use core::fmt::Debug;
use core::hash::Hash;

use crate::cpu::bits::{Bits, Word};
use crate::{Direction, Square};

#[inline(always)]
pub fn union<B: Bits>([a, b, c, d]: [B; 4]) -> B {
    a | b | c | d
}

/// Sets by direction, joined into one for each axis.
#[inline(always)]
pub fn by_axis<B: Bits>([a, b, c, d]: [B; 4]) -> [B; 2] {
    [a | c, b | d]
}

/// How the dark squares of a draughts board lie in a word.
pub trait Layout: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    type Word: Word;

    const SIZE: u8;
    /// What an ascending step adds to an index, on each axis.
    const STRIDES: [u32; 4];

    const ALL: u64 = rectangle(Self::SIZE, [0, 0], [Self::SIZE, Self::SIZE]);
    /// The squares off the edge. Only they can be jumped or passed on a diagonal, and no step from them wraps.
    const INNER: u64 = rectangle(Self::SIZE, [1, 1], [Self::SIZE - 1, Self::SIZE - 1]);
    /// The same on each axis.
    const INNER_ALONG: [u64; 4] = [
        Self::INNER,
        Self::INNER,
        ranks(Self::SIZE, 2, Self::SIZE - 4),
        rectangle(Self::SIZE, [2, 0], [Self::SIZE - 2, Self::SIZE]),
    ];
    /// The squares that are inner on some axis.
    const CAPTURABLE: u64 = Self::INNER | Self::INNER_ALONG[2] | Self::INNER_ALONG[3];
    /// Where White's men are crowned, and Black's.
    const CROWNING_ROWS: [u64; 2] = [ranks(Self::SIZE, Self::SIZE - 1, 1), ranks(Self::SIZE, 0, 1)];
    const ROWS_BEFORE_CROWNING: [u64; 2] = [ranks(Self::SIZE, Self::SIZE - 2, 1), ranks(Self::SIZE, 1, 1)];
    /// Where White's men start, by the number of rows that they fill. The two middle rows stay free.
    const HOME_ROWS: [u64; 5] = {
        let size = Self::SIZE;
        [0, ranks(size, 0, 1), ranks(size, 0, 2), ranks(size, 0, 3), ranks(size, 0, size / 2 - 1)]
    };
    const MOST_PIECES: u32 = Self::HOME_ROWS[4].count_ones();

    /// The squares on which a step in each direction can end.
    const ARRIVALS: [u64; 8] = arrivals(Self::SIZE);
    /// The next square north, where White steps, and south, by the paired index of a square and an axis.
    const STEP_ENDS: &[[u8; 128]; 2] = &step_ends(Self::STRIDES, Self::Word::BITS);

    /// Moves every bit up to four steps. Those that leave the board come back anywhere but on the axis's inner squares.
    fn shift<B: Bits>(bits: B, direction: Direction, steps: u32) -> B;

    /// Moves every bit one diagonal step. Those that leave the board land on no square.
    fn step<B: Bits>(bits: B, direction: Direction) -> B;

    /// The board turned round.
    fn half_turn(bits: u64) -> u64;

    /// What one step adds to an index, modulo the word's width.
    #[inline(always)]
    fn stride(ascends: bool, axis: u32) -> u32 {
        // In a loop the compiler would turn a choice into a branch, and that would be mispredicted.
        let ascending =
            Self::STRIDES[0] | Self::STRIDES[1] << 8 | Self::STRIDES[2] << 16 | Self::STRIDES[3] << 24;
        let strides = if ascends { ascending } else { Self::Word::BITS * 0x0101_0101 - ascending };
        strides >> (8 * axis) & 0xff
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Eight;

impl Layout for Eight {
    type Word = u32;

    const SIZE: u8 = 8;
    const STRIDES: [u32; 4] = [1, 7, 8, 26];

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn shift<B: Bits>(bits: B, direction: Direction, steps: u32) -> B {
        // No move along the a1 diagonal wraps round the word. One across it is a rotation by whole bytes, which is
        // a shuffle, and a shift back. The bits that those shifts lose have left the board.
        let bytes = if steps == 4 {
            bits
        } else {
            bits.rotate_up(if direction.ascends() { 8 * steps } else { 32 - 8 * steps })
        };
        match direction {
            Direction::NorthEast if !B::ROTATES => bits.shift_up(steps),
            Direction::SouthWest if !B::ROTATES => bits.shift_down(steps),
            Direction::NorthWest if !B::ROTATES => bytes.shift_down(steps),
            Direction::SouthEast if !B::ROTATES => bytes.shift_up(steps),
            _ => bits.rotate_up(Self::stride(direction.ascends(), direction.axis() as u32) * steps % 32),
        }
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn step<B: Bits>(bits: B, direction: Direction) -> B {
        Self::shift(bits, direction, 1) & B::splat(Self::ARRIVALS[direction as usize])
    }

    /// Bit i goes to 7 − i, modulo 32.
    #[inline(always)]
    fn half_turn(bits: u64) -> u64 {
        (bits as u32).reverse_bits().rotate_left(8).into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ten;

impl Layout for Ten {
    type Word = u64;

    const SIZE: u8 = 10;
    const STRIDES: [u32; 4] = [6, 5, 11, 1];

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn shift<B: Bits>(bits: B, direction: Direction, steps: u32) -> B {
        let by = Self::STRIDES[direction.axis()] * steps;
        if direction.ascends() { bits.shift_up(by) } else { bits.shift_down(by) }
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn step<B: Bits>(bits: B, direction: Direction) -> B {
        Self::shift(bits, direction, 1)
    }

    /// Bit i goes to 54 − i.
    #[inline(always)]
    fn half_turn(bits: u64) -> u64 {
        bits.reverse_bits() >> 9
    }
}

/// The bit of a dark square of a board of `size`. The coordinates must be on the board.
#[inline]
pub(crate) const fn bit_of(size: u8, file: u8, rank: u8) -> Option<u32> {
    let (file, rank) = (file as u32, rank as u32);
    match ((file + rank) % 2, size) {
        (0, 8) => Some((4 * rank + 29 * file) % 32),
        (0, _) => Some((11 * rank + file) / 2),
        _ => None,
    }
}

/// The square of a bit, or a1 for a bit that is off the board.
#[inline]
pub(crate) const fn square_of(size: u8, bit: u32) -> Square {
    const EIGHT: &[Square; 64] = &squares_by_bit(8);
    const TEN: &[Square; 64] = &squares_by_bit(10);
    (if size == 8 { EIGHT } else { TEN })[bit as usize % 64]
}

const fn arrivals(size: u8) -> [u64; 8] {
    let (mut arrivals, mut way) = ([0; 8], 0);
    while way < 8 {
        let [east, north] = Direction::ALL[way].offset();
        let from = [0_u8.saturating_add_signed(east), 0_u8.saturating_add_signed(north)];
        let to = [size - 0_u8.saturating_add_signed(-east), size - 0_u8.saturating_add_signed(-north)];
        arrivals[way] = rectangle(size, from, to);
        way += 1;
    }
    arrivals
}

const fn step_ends(strides: [u32; 4], width: u32) -> [[u8; 128]; 2] {
    let (mut ends, mut index) = ([[0; 128]; 2], 0);
    while index < 2 * width {
        let stride = strides[(index / width) as usize];
        ends[0][index as usize] = ((index + stride) % width) as u8;
        ends[1][index as usize] = ((index + width - stride) % width) as u8;
        index += 1;
    }
    ends
}

const fn squares_by_bit(size: u8) -> [Square; 64] {
    let mut squares = [Square::at(0, 0); 64];
    let mut cell = 0;
    while cell < size * size {
        if let Some(bit) = bit_of(size, cell % size, cell / size) {
            squares[bit as usize] = Square::at(cell % size, cell / size);
        }
        cell += 1;
    }
    squares
}

const fn ranks(size: u8, lowest: u8, count: u8) -> u64 {
    rectangle(size, [0, lowest], [size, lowest + count])
}

/// The dark squares from one file and rank up to, but not including, another.
const fn rectangle(size: u8, from: [u8; 2], to: [u8; 2]) -> u64 {
    let width = to[0] - from[0];
    let (mut bits, mut cell) = (0, 0);
    while cell < width * (to[1] - from[1]) {
        if let Some(bit) = bit_of(size, from[0] + cell % width, from[1] + cell / width) {
            bits |= 1 << bit;
        }
        cell += 1;
    }
    bits
}
