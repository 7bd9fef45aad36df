//! The reference's position, and looking at its squares.

use lautapelit_core::{Color, Piece, Position, Square, Variant};

pub(super) const GRID: usize = 10;

/// A position of any variant, as a grid. It displays as the position's canonical text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reference {
    pub(super) variant: Variant,
    pub(super) side: Color,
    pub(super) grid: [[Option<Piece>; GRID]; GRID],
    pub(super) hands: [u8; 2],
}

impl Reference {
    pub(super) fn at(&self, square: Square) -> Option<Piece> {
        self.grid[usize::from(square.file())][usize::from(square.rank())]
    }

    pub(super) fn put(&mut self, square: Square, piece: Option<Piece>) {
        self.grid[usize::from(square.file())][usize::from(square.rank())] = piece;
    }

    pub(super) fn holds(&self, square: Square, color: Color) -> bool {
        self.at(square).is_some_and(|piece| piece.color() == color)
    }

    pub(super) fn has_king_on(&self, square: Square) -> bool {
        self.at(square).is_some_and(Piece::is_king)
    }

    pub(super) fn squares_of(&self, color: Color) -> impl Iterator<Item = Square> {
        every_square().filter(move |&square| self.holds(square, color))
    }

    pub(super) fn in_hand(&self, color: Color) -> u8 {
        self.hands[color as usize]
    }
}

/// A copy of one of the library's positions.
impl<P: Position> From<P> for Reference {
    fn from(position: P) -> Self {
        let mut copy = Self {
            variant: position.variant(),
            side: position.turn(),
            grid: [[None; GRID]; GRID],
            hands: Color::ALL.map(|color| position.in_hand(color)),
        };
        for square in Color::ALL.into_iter().flat_map(|color| position.pieces(color)) {
            copy.put(square, position.piece_at(square));
        }
        copy
    }
}

pub(super) fn every_square() -> impl Iterator<Item = Square> {
    const SIDE: u8 = GRID as u8;
    (0..SIDE * SIDE).filter_map(|index| Square::new(index / SIDE, index % SIDE))
}
