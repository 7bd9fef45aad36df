//! Which slot of its table a draughts position has.

use std::sync::LazyLock;

use lautapelit_core::{AnyPosition, Board, Color, Material, Position, Variant};

use super::numbering::{self, Numbering};
use super::shape::Shape;
use super::subsets::{self, choose};

/// For White and for Black, the squares rank by rank from the side's own edge, and from its left. So men, which never
/// stand on the last rank, use only the lowest bits. This order is part of the file format.
fn numberings(board: Board) -> &'static [Numbering; 2] {
    const BOARDS: [Board; 3] = [Board::Draughts8, Board::Draughts8Mirrored, Board::Draughts10];
    static ALL: LazyLock<[[Numbering; 2]; 3]> = LazyLock::new(|| {
        BOARDS.map(|board| {
            let mut order: Vec<_> = board.squares().iter().collect();
            order.sort_by_key(|square| (square.rank(), square.file()));
            let white = Numbering::new(board, &order);
            order.reverse();
            [white, Numbering::new(board, &order)]
        })
    });
    &ALL[BOARDS.iter().position(|&other| other == board).expect("a draughts board")]
}

/// The arrangements of one side, numbered by its men and then by its kings. Each pair has the men first.
#[derive(Clone, Copy)]
pub struct Side {
    pub pieces: [u32; 2],
    /// The squares that they may stand on.
    pub places: [u32; 2],
    /// The ways to put the kings.
    pub stride: usize,
}

impl Side {
    /// The number of the arrangement that these bitboards of the core have.
    #[inline(always)]
    pub fn rank(&self, numbering: &Numbering, pieces: u64, kings: u64) -> usize {
        let (men, kings) = (numbering.pattern(pieces & !kings), numbering.pattern(pieces & kings));
        subsets::rank(men) * self.stride + subsets::rank(kings)
    }

    /// The bitboards of the men and of the kings in an arrangement.
    fn unrank(&self, numbering: &Numbering, rank: usize) -> [u64; 2] {
        let ranks = [rank / self.stride, rank % self.stride];
        [0, 1].map(|kind| numbering.bitboard(subsets::unrank(ranks[kind], self.pieces[kind])))
    }
}

/// A row is an arrangement of the waiting side, and a column one of the side to move. Each is numbered as if it were alone
/// on the board, so some slots have two pieces on a square and are not used. In return a move changes one small number,
/// and the mirror class is the same grid transposed.
#[derive(Clone, Copy)]
pub struct Layout {
    pub shape: Shape,
    /// By colour.
    pub numberings: &'static [Numbering; 2],
    pub mover: Side,
    pub waiter: Side,
}

impl Layout {
    pub fn new(board: Board, material: Material) -> Self {
        let squares = board.squares().len() as u32;
        let places = [squares - u32::from(board.size() / 2), squares];
        let [mover, waiter] = [0, 1].map(|side| {
            let pieces = [material.men()[side], material.kings()[side]].map(u32::from);
            Side { pieces, places, stride: choose(squares, pieces[1]) }
        });
        let [rows, columns] = [waiter, mover].map(|side| choose(places[0], side.pieces[0]) * side.stride);
        Self { shape: Shape::new(rows, columns, usize::MAX), numberings: numberings(board), mover, waiter }
    }

    #[inline]
    pub fn slot(&self, position: &AnyPosition) -> usize {
        let bitboards = position.bitboards();
        let rank = |side: &Side, color: Color| {
            side.rank(&self.numberings[color as usize], bitboards[color as usize], bitboards[2])
        };
        rank(&self.waiter, !position.turn()) * self.shape.columns + rank(&self.mover, position.turn())
    }

    pub fn position(&self, variant: Variant, slot: usize) -> Option<AnyPosition> {
        let white = self.mover.unrank(&self.numberings[0], slot % self.shape.columns);
        let black = self.waiter.unrank(&self.numberings[1], slot / self.shape.columns);
        numbering::position(variant, bitboards(white, black)?, [0; 2])
    }
}

/// A position's bitboards from each side's men and kings, or `None` if two pieces share a square.
#[inline(always)]
pub fn bitboards([men, kings]: [u64; 2], [black_men, black_kings]: [u64; 2]) -> Option<[u64; 3]> {
    let shared = men & kings | black_men & black_kings | (men | kings) & (black_men | black_kings);
    (shared == 0).then_some([men | kings, black_men | black_kings, kings | black_kings])
}
