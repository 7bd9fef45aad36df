//! The arrangements of one side, as the core's bitboards.

use crate::layout::draughts::Side;
use crate::layout::numbering::Numbering;
use crate::layout::subsets;

/// Some men, or some kings.
#[derive(Clone, Copy)]
pub struct Group {
    pub pattern: u64,
    pub bitboard: u64,
}

/// The groups of its men and those of its kings, by rank.
pub struct Arrangements(pub [Vec<Group>; 2]);

impl Arrangements {
    pub fn new(numbering: &Numbering, side: Side) -> Self {
        let group = |pattern| Group { pattern, bitboard: numbering.bitboard(pattern) };
        Self([0, 1].map(|kind| subsets::all(side.places[kind], side.pieces[kind]).map(group).collect()))
    }

    /// The ranks of an arrangement's men and kings, and those groups.
    #[inline(always)]
    pub fn get(&self, arrangement: u32) -> ([u32; 2], [Group; 2]) {
        let stride = self.0[1].len() as u32;
        let (men, kings) = (arrangement / stride, arrangement % stride);
        ([men, kings], [self.0[0][men as usize], self.0[1][kings as usize]])
    }
}

/// For men and for kings, each group of one piece fewer, by rank, and each of the core's bits: what the group adds to
/// the number of an arrangement with a piece there.
pub fn additions(numbering: &Numbering, side: Side) -> [Vec<[u32; 64]>; 2] {
    [(0, side.stride), (1, 1)].map(|(kind, scale)| {
        let add = |rest: u64| numbering.patterns.map(|piece| (subsets::rank(rest | piece) * scale) as u32);
        let fewer = side.pieces[kind].checked_sub(1).into_iter();
        fewer.flat_map(|fewer| subsets::all(side.places[kind], fewer)).map(add).collect()
    })
}
