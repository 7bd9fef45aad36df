//! The reference's position, and looking at its squares.

use lautapelit_core::{Color, Piece, Position, Square, Variant};

const GRID: usize = 10;

/// A position of any variant, as a grid. It displays as the position's canonical text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reference {
    pub(super) variant: Variant,
    pub(super) side: Color,
    pub(super) grid: [[Option<Piece>; GRID]; GRID],
    pub(super) hands: [u8; 2],
    /// Frisian: the king that has made a side's last moves, and how many.
    pub(super) king_steps: [Option<(Square, u8)>; 2],
    /// Morabaraba: the slide that a side may not make next.
    pub(super) barred: [Option<[Square; 2]>; 2],
}

impl Reference {
    pub(super) fn empty(variant: Variant) -> Self {
        let grid = [[None; GRID]; GRID];
        Self { variant, side: Color::White, grid, hands: [0; 2], king_steps: [None; 2], barred: [None; 2] }
    }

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
            side: position.turn(),
            hands: Color::ALL.map(|color| position.in_hand(color)),
            king_steps: Color::ALL.map(|color| position.king_steps(color)),
            barred: Color::ALL.map(|color| position.barred_return(color)),
            ..Self::empty(position.variant())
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
