//! Adding up something of each square in a set, in many ways at once.

use lautapelit_core::{Board, Square};

const CHUNK_BITS: usize = 6;

/// The sums for every value of each six bits of a bitboard. A few vector additions then give the index of every
/// pattern, on any CPU.
#[derive(Debug)]
pub struct Sums<const CHUNKS: usize, const LANES: usize>(Box<[[[i16; LANES]; 1 << CHUNK_BITS]; CHUNKS]>);

impl<const CHUNKS: usize, const LANES: usize> Sums<CHUNKS, LANES> {
    /// `term` gives what a square adds to a lane.
    pub fn new(board: Board, term: impl Fn(Square, usize) -> i16) -> Self {
        let mut chunks = Box::new([[[0; LANES]; 1 << CHUNK_BITS]; CHUNKS]);
        for (square, bit) in board.squares().iter().filter_map(|square| Some((square, board.bit_of(square)?)))
        {
            let terms = std::array::from_fn(|lane| term(square, lane));
            let (chunk, place) = (bit as usize / CHUNK_BITS, bit as usize % CHUNK_BITS);
            for (value, sums) in chunks[chunk].iter_mut().enumerate() {
                if value >> place & 1 == 1 {
                    add(sums, &terms);
                }
            }
        }
        Self(chunks)
    }

    #[inline(always)]
    pub fn of(&self, bits: u64) -> [i16; LANES] {
        let mut sums = [0; LANES];
        for (chunk, values) in self.0.iter().enumerate() {
            add(&mut sums, &values[(bits >> (chunk * CHUNK_BITS)) as usize % values.len()]);
        }
        sums
    }
}

#[inline(always)]
fn add<const LANES: usize>(sums: &mut [i16; LANES], terms: &[i16; LANES]) {
    for lane in 0..LANES {
        sums[lane] = sums[lane].wrapping_add(terms[lane]);
    }
}

/// What a square adds to the index of a pattern, which has a digit in base three for each of its squares.
pub fn digit(pattern: impl IntoIterator<Item = (u8, u8)>, square: Square) -> i16 {
    let place = pattern.into_iter().position(|cell| cell == (square.file(), square.rank()));
    place.map_or(0, |place| 3_i16.pow(place as u32))
}

/// The place of a pattern among the `arrangements` of its squares, from its sums for the two sides.
#[inline(always)]
pub fn index(arrangements: usize, own: i16, enemy: i16) -> usize {
    (arrangements / 2).wrapping_add_signed(isize::from(own) - isize::from(enemy))
}
