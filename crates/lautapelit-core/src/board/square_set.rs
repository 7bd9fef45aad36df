//! Sets of squares.

use core::hash::{Hash, Hasher};
use core::iter::FusedIterator;
use core::{fmt, ops};

use crate::board::layout::chequered::{Eight, Layout, Ten};
use crate::cpu::bits::{Bits, Indexes, Word};
use crate::{Board, Direction, Square};

/// Some squares, held as a bitboard.
///
/// It has the operators `&`, `|`, `^`, `-` and `!`, each a single instruction between sets of the same board.
/// Between different boards, the result is on the left one, and keeps only squares that it has. Sets are equal
/// if they hold the same squares.
///
/// ```
/// use lautapelit_core::{Color, Position, Tammi};
///
/// let start = Tammi::new();
/// let men = start.pieces(Color::White) - start.kings();
/// let back_row = start.variant().board().squares().filter(|square| square.rank() == 0);
/// assert_eq!((men & back_row).len(), 4);
/// ```
///
/// Squares do not tell their board, so a set that is collected from them has none, and holds any from a1 to j10.
/// With a set of a board, it gives a set of that board. That goes square by square, so put it
/// [`on`](Self::on) the board once if you use it often.
///
/// ```
/// use lautapelit_core::{Color, Position, SquareSet, Tammi};
///
/// let corners = SquareSet::from_iter(["a1".parse()?, "a8".parse()?, "h1".parse()?, "h8".parse()?]);
/// assert_eq!(corners.len(), 4);
/// assert_eq!(format!("{:?}", corners & Tammi::new().pieces(Color::Black)), "{h8}");
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Default)]
pub struct SquareSet {
    /// With no board, these are the dark squares of 10×10.
    bits: u64,
    /// With no board, the light squares, each in the place of its mirror image. Otherwise none.
    light: u64,
    board: Option<Board>,
}

/// The board that has the dark squares of a set with no board.
const LARGEST: Board = Board::Draughts10;

const fn mirrored(square: Square) -> Square {
    Square::at(LARGEST.size() - 1 - square.file(), square.rank())
}

impl SquareSet {
    #[inline]
    pub(crate) const fn new(board: Board, bits: u64) -> Self {
        Self { bits: bits & board.all_bits(), light: 0, board: Some(board) }
    }

    /// The squares of a bitboard in a board's [layout](Board::bit_of), or `None` if some bit is no square.
    ///
    /// ```
    /// # use lautapelit_core::{Board, SquareSet};
    /// let side = SquareSet::from_bitboard(Board::Morris, 0b111).unwrap();
    /// assert_eq!(format!("{side:?}"), "{a1, a4, a7}");
    /// assert_eq!(side.bitboard(Board::Morris), 0b111);
    /// assert_eq!(SquareSet::from_bitboard(Board::Morris, 1 << 24), None);
    /// ```
    #[inline]
    pub const fn from_bitboard(board: Board, bits: u64) -> Option<Self> {
        if bits & !board.all_bits() == 0 { Some(Self::new(board, bits)) } else { None }
    }

    /// Those of its squares that `board` has, in that board's [layout](Board::bit_of).
    #[inline]
    pub fn bitboard(self, board: Board) -> u64 {
        if self.board == Some(board) { self.bits } else { self.translated(board) }
    }

    fn translated(self, board: Board) -> u64 {
        self.iter().filter_map(|square| board.bit_of(square)).fold(0, |bits, bit| bits | u64::bit(bit))
    }

    /// Those of its squares that `board` has, as a set of that board.
    #[inline]
    #[must_use]
    pub fn on(self, board: Board) -> Self {
        Self::new(board, self.bitboard(board))
    }

    /// Its board, unless it was collected from squares.
    #[inline]
    pub const fn board(self) -> Option<Board> {
        self.board
    }

    /// How many squares it holds.
    #[inline]
    pub const fn len(self) -> usize {
        (self.bits.count_ones() + self.light.count_ones()) as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.bits | self.light == 0
    }

    /// Whether it holds `square`.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.single(square).is_some_and(|single| !(self & single).is_empty())
    }

    /// The set of one square on this set's board, if that has it.
    #[inline]
    fn single(self, square: Square) -> Option<Self> {
        let bit = |square| LARGEST.bit_of(square).map_or(0, u64::bit);
        match self.board {
            Some(board) => Some(Self { bits: u64::bit(board.bit_of(square)?), ..self }),
            None => Some(Self { bits: bit(square), light: bit(mirrored(square)), board: None }),
        }
    }

    /// The squares for which `keep` is true.
    #[must_use]
    pub fn filter(self, mut keep: impl FnMut(Square) -> bool) -> Self {
        let mut kept = Self { bits: 0, light: 0, ..self };
        kept.extend(self.iter().filter(|&square| keep(square)));
        kept
    }

    /// Each of its squares moved one step. Those that would leave the board are dropped.
    ///
    /// On a draughts board that takes a few instructions. Other sets move by their coordinates, square by square.
    ///
    /// ```
    /// # use lautapelit_core::{Color, Direction, Position, Tammi};
    /// let white = "W:Wa1,b2,h2:Bh8".parse::<Tammi>()?.pieces(Color::White);
    /// let supported = white & white.shift(Direction::NorthEast);
    /// assert_eq!(format!("{supported:?}"), "{b2}");
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn shift(self, direction: Direction) -> Self {
        #[inline(always)]
        fn on<L: Layout>(bits: u64, direction: Direction) -> u64 {
            L::shift(L::Word::splat(bits), direction, 1).into() & L::ARRIVALS[direction as usize]
        }
        let bits = match self.board {
            Some(Board::Draughts8) => on::<Eight>(self.bits, direction),
            Some(Board::Draughts8Mirrored) => on::<Eight>(self.bits, direction.mirrored()),
            Some(Board::Draughts10) => on::<Ten>(self.bits, direction),
            Some(Board::Morris) | None => return self.offset(direction.offset()),
        };
        Self { bits, ..self }
    }

    fn offset(self, [east, north]: [i8; 2]) -> Self {
        let moved = |square: Square| {
            Square::new(square.file().checked_add_signed(east)?, square.rank().checked_add_signed(north)?)
        };
        let singles = self.iter().filter_map(|square| self.single(moved(square)?));
        singles.fold(Self { bits: 0, light: 0, ..self }, ops::BitOr::bitor)
    }

    /// Its squares, in no promised order.
    #[inline]
    pub fn iter(self) -> Squares {
        Squares {
            bits: self.bits.indexes(),
            light: self.light.indexes(),
            board: self.board.unwrap_or(LARGEST),
        }
    }

    /// Its squares by file, then rank.
    pub(crate) fn sorted(self) -> impl Iterator<Item = Square> {
        let size = LARGEST.size();
        let all = (0..size * size).map(move |cell| Square::at(cell / size, cell % size));
        all.filter(move |&square| self.contains(square))
    }

    /// With no board, and a square more.
    #[cold]
    fn widened(self, added: Square) -> Self {
        let singles = self.iter().chain([added]).filter_map(|square| Self::default().single(square));
        singles.fold(Self::default(), ops::BitOr::bitor)
    }

    /// Both sets on the board of their result.
    #[inline]
    fn aligned(self, other: Self) -> (Self, Self) {
        self.board.or(other.board).map_or((self, other), |board| (self.on(board), other.on(board)))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident, $assign:ident $assign_method:ident: |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl ops::$operator for SquareSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ((left, right), combine) = (self.aligned(other), |$a: u64, $b: u64| $bits);
                Self { bits: combine(left.bits, right.bits), light: combine(left.light, right.light), ..left }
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

/// The board's other squares. With no board, all others from a1 to j10.
impl ops::Not for SquareSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        let all = LARGEST.all_bits();
        match self.board {
            Some(board) => Self::new(board, !self.bits),
            None => Self { bits: self.bits ^ all, light: self.light ^ all, board: None },
        }
    }
}

impl PartialEq for SquareSet {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        if self.board == other.board {
            (self.bits, self.light) == (other.bits, other.light)
        } else {
            self.sorted().eq(other.sorted())
        }
    }
}

impl Eq for SquareSet {}

impl Hash for SquareSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { bits, light, .. } = self.iter().collect();
        (bits, light).hash(state);
    }
}

/// No square is lost: a set keeps its board until it gets a square that the board lacks.
impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        for square in squares {
            match self.single(square) {
                Some(single) => *self |= single,
                None => *self = self.widened(square),
            }
        }
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        set.extend(squares);
        set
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
        f.debug_set().entries(self.sorted()).finish()
    }
}

/// The iterator of a [`SquareSet`].
#[derive(Clone, Debug)]
pub struct Squares {
    bits: Indexes<u64>,
    light: Indexes<u64>,
    board: Board,
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        match self.bits.next() {
            Some(bit) => Some(self.board.square_of(bit)),
            None => self.light.next().map(|bit| mirrored(LARGEST.square_of(bit))),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.bits.size_hint().0 + self.light.size_hint().0;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}
