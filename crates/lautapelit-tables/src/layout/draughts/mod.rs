//! Which slot of its table a draughts position has.

pub mod squares;

use lautapelit_core::{AnyPosition, Board, Color, Material, Piece, Position, Setup, Variant};

use self::squares::{Pattern, Squares};
use crate::layout::shape::Shape;
use crate::layout::subsets::{self, choose, ones};

/// The arrangements of one side, numbered by its men and then by its kings.
#[derive(Clone, Copy)]
pub struct Side {
    pub men: u32,
    pub kings: u32,
    /// The ways to put the kings.
    pub stride: usize,
    pub len: usize,
}

impl Side {
    fn new(squares: Squares, men: u8, kings: u8) -> Self {
        let (men, kings) = (men.into(), kings.into());
        let stride = choose(squares.for_kings(), kings);
        Self { men, kings, stride, len: choose(squares.for_men(), men) * stride }
    }

    #[inline(always)]
    pub fn rank(&self, men: Pattern, kings: Pattern) -> usize {
        subsets::rank(men) * self.stride + subsets::rank(kings)
    }
}

/// A row is an arrangement of the waiting side, and a column one of the side to move. Each is numbered as if it were alone
/// on the board, so some slots have two pieces on a square and are not used. In return a move changes one small number,
/// and the mirror class is the same grid transposed.
#[derive(Clone, Copy)]
pub struct Layout {
    pub shape: Shape,
    pub squares: Squares,
    pub mover: Side,
    pub waiter: Side,
}

impl Layout {
    pub fn new(board: Board, material: Material) -> Self {
        let squares = Squares::new(board);
        let [mover, waiter] =
            [0, 1].map(|side| Side::new(squares, material.men()[side], material.kings()[side]));
        Self { shape: Shape::new(waiter.len, mover.len, usize::MAX), squares, mover, waiter }
    }

    #[inline]
    pub fn slot(&self, position: &impl Position) -> usize {
        let rank = |side: &Side, color| {
            let (pieces, kings) = (position.pieces(color), position.kings());
            side.rank(
                self.squares.pattern(color, pieces - kings),
                self.squares.pattern(color, pieces & kings),
            )
        };
        rank(&self.waiter, !position.turn()) * self.shape.columns + rank(&self.mover, position.turn())
    }

    pub fn position(&self, variant: Variant, slot: usize) -> Option<AnyPosition> {
        let mut setup = Setup::empty(variant);
        setup.set_turn(Color::White);
        let ranks =
            (slot < self.shape.slots()).then(|| [slot % self.shape.columns, slot / self.shape.columns])?;
        for ((color, side), rank) in Color::ALL.into_iter().zip([self.mover, self.waiter]).zip(ranks) {
            let men =
                ones(subsets::unrank(rank / side.stride, side.men)).map(|place| (place, Piece::man(color)));
            let kings = ones(subsets::unrank(rank % side.stride, side.kings))
                .map(|place| (place, Piece::king(color)));
            for (place, piece) in men.chain(kings) {
                setup.add(self.squares.square(color, place)?, piece).ok()?;
            }
        }
        AnyPosition::from_setup(&setup).ok()
    }
}
