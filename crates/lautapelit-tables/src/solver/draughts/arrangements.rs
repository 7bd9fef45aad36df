//! The arrangements of one side, as the core's bitboards.

use lautapelit_core::{Board, Color, Square};

use crate::layout::draughts::Side;
use crate::layout::draughts::squares::{Pattern, Squares};
use crate::layout::subsets::{self, ones};

/// Between a side's patterns and the core's bitboards.
pub struct Translator {
    /// By place.
    squares: [Square; 64],
    bits: [u64; 64],
    /// By the core's bit.
    places: [Pattern; 64],
}

impl Translator {
    pub fn new(board: Board, color: Color) -> Self {
        let (numbering, mut all) = (Squares::new(board), board.squares().iter().peekable());
        let filler = *all.peek().expect("a board has squares");
        let mut translator = Self { squares: [filler; 64], bits: [0; 64], places: [0; 64] };
        for (square, bit) in all.filter_map(|square| Some((square, board.bit_of(square)?))) {
            let place = numbering.place(color, square) as usize;
            (translator.squares[place], translator.bits[place]) = (square, 1 << bit);
            translator.places[bit as usize] = 1 << place;
        }
        translator
    }

    #[inline(always)]
    pub fn square(&self, place: u32) -> Square {
        self.squares[place as usize % 64]
    }

    /// The number of the arrangement that a side's `pieces` have.
    #[inline(always)]
    pub fn rank(&self, side: Side, pieces: u64, kings: u64) -> usize {
        let pattern =
            |bitboard: u64| ones(bitboard).fold(0, |pattern, bit| pattern | self.places[bit as usize % 64]);
        side.rank(pattern(pieces & !kings), pattern(pieces & kings))
    }

    fn bitboard(&self, pattern: Pattern) -> u64 {
        ones(pattern).fold(0, |bitboard, place| bitboard | self.bits[place as usize])
    }
}

/// Some men, or some kings.
#[derive(Clone, Copy)]
pub struct Group {
    pub pattern: Pattern,
    pub bitboard: u64,
}

pub struct Arrangements {
    pub translator: Translator,
    pub men: Vec<Group>,
    pub kings: Vec<Group>,
}

impl Arrangements {
    pub fn new(board: Board, color: Color, side: Side) -> Self {
        let (squares, translator) = (Squares::new(board), Translator::new(board, color));
        let groups = |places, pieces| {
            subsets::all(places, pieces)
                .map(|pattern| Group { pattern, bitboard: translator.bitboard(pattern) })
                .collect()
        };
        Self {
            men: groups(squares.for_men(), side.men),
            kings: groups(squares.for_kings(), side.kings),
            translator,
        }
    }

    /// The ranks of an arrangement's men and kings.
    #[inline(always)]
    pub fn split(&self, arrangement: u32) -> [usize; 2] {
        let stride = self.kings.len() as u32;
        [(arrangement / stride) as usize, (arrangement % stride) as usize]
    }

    /// Its men and its kings.
    #[inline(always)]
    pub fn get(&self, arrangement: u32) -> [Group; 2] {
        let [men, kings] = self.split(arrangement);
        [self.men[men], self.kings[kings]]
    }

    /// For each group of one piece fewer, by rank, and each of the core's bits: `scale` times the rank with a piece there.
    pub fn additions(&self, places: u32, pieces: u32, scale: usize) -> Vec<[u32; 64]> {
        let add =
            |rest: Pattern| self.translator.places.map(|piece| (subsets::rank(rest | piece) * scale) as u32);
        pieces.checked_sub(1).map_or(Vec::new(), |fewer| subsets::all(places, fewer).map(add).collect())
    }
}
