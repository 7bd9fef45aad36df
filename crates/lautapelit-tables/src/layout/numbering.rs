//! Between the core's bitboards and the patterns of a table, which have a board's squares in another order.

use lautapelit_core::{AnyPosition, Board, Color, Position, Setup, Square, Variant};

use super::subsets::ones;

pub struct Numbering {
    /// By place in a pattern.
    squares: [Square; 64],
    bits: [u64; 64],
    /// By the core's bit, the pattern of that square alone.
    pub patterns: [u64; 64],
}

impl Numbering {
    /// `order` has the board's squares, from the lowest bit of a pattern up.
    pub fn new(board: Board, order: &[Square]) -> Self {
        let mut numbering = Self { squares: [order[0]; 64], bits: [0; 64], patterns: [0; 64] };
        for (place, &square) in order.iter().enumerate() {
            let bit = board.bit_of(square).expect("a square of the board");
            (numbering.squares[place], numbering.bits[place]) = (square, 1 << bit);
            numbering.patterns[bit as usize] = 1 << place;
        }
        numbering
    }

    #[inline(always)]
    pub fn square(&self, place: u32) -> Square {
        self.squares[place as usize % 64]
    }

    #[inline(always)]
    pub fn pattern(&self, bitboard: u64) -> u64 {
        ones(bitboard).fold(0, |pattern, bit| pattern | self.patterns[bit as usize % 64])
    }

    pub fn bitboard(&self, pattern: impl Into<u64>) -> u64 {
        ones(pattern).fold(0, |bitboard, place| bitboard | self.bits[place as usize % 64])
    }
}

/// The position with White to move, if it is a valid one.
pub fn position(variant: Variant, bitboards: [u64; 3], [white, black]: [u8; 2]) -> Option<AnyPosition> {
    let mut setup = Setup::from_bitboards(variant, bitboards).ok()?;
    setup.set_turn(Color::White);
    setup.set_in_hand(Color::White, white);
    setup.set_in_hand(Color::Black, black);
    AnyPosition::from_setup(&setup).ok()
}
