//! Sets of squares.

use core::iter::FusedIterator;
use core::{fmt, ops};

use crate::ground::bits::{Indexes, Word};
use crate::ground::board::Board;
use crate::ground::square::Square;

/// Some squares of one board, held as a bitboard.
///
/// It has the operators `&`, `|`, `^`, `-` and `!`, each a single instruction between sets of the same board.
/// Between different boards, the result is on the left one, and keeps only squares that it has.
///
/// ```
/// use lautapelit_core::{Color, Position, Tammi};
///
/// let start = Tammi::new();
/// let men = start.pieces(Color::White) - start.kings();
/// let back_row = start.variant().board().squares().filter(|square| square.rank() == 0);
/// assert_eq!((men & back_row).len(), 4);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SquareSet {
    bits: u64,
    board: Board,
}

impl SquareSet {
    #[inline]
    pub(crate) const fn new(board: Board, bits: u64) -> Self {
        Self { bits: bits & board.all_bits(), board }
    }

    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        self.bits
    }

    /// Those of its squares that `board` has.
    #[inline]
    fn on(self, board: Board) -> Self {
        if self.board == board { self } else { board.squares().filter(|square| self.contains(square)) }
    }

    /// How many squares it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// Whether it holds `square`.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.board.bit_of(square).is_some_and(|bit| self.bits.has(bit))
    }

    /// The squares for which `keep` is true.
    #[must_use]
    pub fn filter(self, mut keep: impl FnMut(Square) -> bool) -> Self {
        let kept = self.bits.indexes().filter(|&bit| keep(self.board.square_of(bit)));
        Self { bits: kept.fold(0, |bits, bit| bits | u64::bit(bit)), ..self }
    }

    /// Its squares, in no promised order.
    #[inline]
    pub fn iter(self) -> Squares {
        Squares { bits: self.bits.indexes(), board: self.board }
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident, $assign:ident $assign_method:ident: |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl ops::$operator for SquareSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.bits, other.on(self.board).bits);
                Self { bits: $bits, ..self }
            }
        }

        impl ops::$assign for SquareSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = ops::$operator::$method(*self, other);
            }
        }
    )*};
}

operators! {
    BitAnd bitand, BitAndAssign bitand_assign: |a, b| a & b;
    BitOr bitor, BitOrAssign bitor_assign: |a, b| a | b;
    BitXor bitxor, BitXorAssign bitxor_assign: |a, b| a ^ b;
    Sub sub, SubAssign sub_assign: |a, b| a & !b;
}

/// The board's other squares.
impl ops::Not for SquareSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::new(self.board, !self.bits)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sorted = (0..).map_while(|index| self.board.square_at(index));
        f.debug_set().entries(sorted.filter(|&square| self.contains(square))).finish()
    }
}

/// The iterator of a [`SquareSet`].
#[derive(Clone, Debug)]
pub struct Squares {
    bits: Indexes<u64>,
    board: Board,
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.bits.next().map(|bit| self.board.square_of(bit))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.bits.size_hint()
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}
