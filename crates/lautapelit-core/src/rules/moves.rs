//! A move of either game, in one word.

use core::fmt;

use crate::board::layout::chequered::{Layout, Ten};
use crate::cpu::bit_field::BitField;
use crate::cpu::bits::Word;
use crate::{Board, Square, SquareSet, Symmetry};

/// A whole turn: where a piece starts and ends, what it captures and whether it is crowned.
///
/// Captures that differ only in their path are one move. Moves come from a
/// [`Position`](crate::Position), which also writes them as text. Their sort order may change
/// between releases.
///
/// ```
/// use lautapelit_core::{Position, Tammi};
///
/// let position: Tammi = "W:Wb6:Bc7,g5".parse()?;
/// let m = position.parse_move("b6xd8xh4")?;
/// assert_eq!(m.to().to_string(), "h4");
/// assert_eq!(m.captures().len(), 2);
/// assert!(m.crowns());
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u64);

const TO: BitField = BitField::lowest(6);
const CROWNS: BitField = TO.then(1);
/// Set on 10×10, whose captures leave no room for a board's code.
const WIDE: BitField = CROWNS.then(1);
/// A bit for each square of 10×10 below its last row. [`Move::fold`] finds room for that row.
const WIDE_CAPTURED: BitField = WIDE.then(50);
const NARROW_CAPTURED: BitField = WIDE.then(u32::BITS);
const NARROW_BOARD: BitField = NARROW_CAPTURED.then(4);
/// On top, so that sorted moves come piece by piece.
const FROM: BitField = WIDE_CAPTURED.then(6);

/// Each pair is some squares of 10×10's last row, and how far down they are folded: onto a corner, the square next to
/// another and a ghost bit, none of which can be captured.
const FOLDS: [(u64, u32); 2] = [(1 << 51, 51), (0b11 << 52, 48)];

const _: () = {
    let [(first, by), (second, second_by)] = FOLDS;
    assert!(Ten::CAPTURABLE & !WIDE_CAPTURED.max() == first | second);
    assert!(Ten::CAPTURABLE & (first >> by | second >> second_by) == 0);
    assert!(
        Ten::INNER <= WIDE_CAPTURED.max() && Ten::ALL.ilog2() < Move::HAND && Move::HAND as u64 <= TO.max()
    );
    assert!(Board::ALL.len() as u64 <= NARROW_BOARD.max() && NARROW_BOARD.end() <= FROM.shift());
    let mut place = 0;
    while place < Board::ALL.len() {
        assert!(
            Move::new(Board::ALL[place], 0, 0, 0, false).board() as usize == place,
            "a board has no code"
        );
        place += 1;
    }
};

impl Move {
    /// The start of a man that comes from the hand.
    pub(crate) const HAND: u32 = 63;

    /// Filler for buffers: no position has this move.
    pub(crate) const BLANK: Self = Self(0);

    /// `captured` must have been [folded](Self::fold) if it can have a square of 10×10's last row.
    #[inline(always)]
    pub(crate) const fn new(board: Board, from: u32, to: u32, captured: u64, crowns: bool) -> Self {
        let board = if board.is_wide() { WIDE.mask() } else { NARROW_BOARD.with(board as u64) };
        Self(
            FROM.with(from as u64)
                | TO.with(to as u64 & TO.max())
                | CROWNS.with(crowns as u64)
                | board
                | WIDE_CAPTURED.with(captured),
        )
    }

    /// Captured squares as a move holds them. Only orthogonal captures need it, so the others do not pay for it.
    #[inline(always)]
    pub(crate) const fn fold(captured: u64) -> u64 {
        let [(first, by), (second, second_by)] = FOLDS;
        captured & WIDE_CAPTURED.max() | (captured & first) >> by | (captured & second) >> second_by
    }

    #[inline(always)]
    pub(crate) const fn unfold(folded: u64) -> u64 {
        let [(first, by), (second, second_by)] = FOLDS;
        folded & Ten::CAPTURABLE | folded << by & first | folded << second_by & second
    }

    /// Whether it would sort before `other` with some end.
    #[inline(always)]
    pub(crate) const fn may_sort_before(self, other: Self) -> bool {
        self.0 >> CROWNS.end() <= other.0 >> CROWNS.end()
    }

    #[inline(always)]
    pub(crate) const fn start_bit(self) -> u32 {
        FROM.get(self.0) as u32
    }

    #[inline(always)]
    pub(crate) const fn end_bit(self) -> u32 {
        TO.get(self.0) as u32
    }

    /// The captured bits, still folded, for a caller that knows the word of the move's board.
    #[inline(always)]
    pub(crate) fn captured<W: Word>(self) -> W {
        W::splat(WIDE_CAPTURED.get(self.0))
    }

    #[inline(always)]
    const fn captured_bits(self) -> u64 {
        let captured = WIDE_CAPTURED.get(self.0);
        if WIDE.is_set(self.0) { Self::unfold(captured) } else { captured & NARROW_CAPTURED.max() }
    }

    #[inline]
    pub(crate) const fn board(self) -> Board {
        let code = NARROW_BOARD.get(self.0) as usize;
        if WIDE.is_set(self.0) || code >= Board::ALL.len() { Board::Draughts10 } else { Board::ALL[code] }
    }

    /// Where the piece starts, or `None` for a morris man placed from the hand.
    #[inline]
    pub const fn from(self) -> Option<Square> {
        match self.start_bit() {
            Self::HAND => None,
            bit => Some(self.board().square_of(bit)),
        }
    }

    /// Where the piece ends.
    #[inline]
    pub const fn to(self) -> Square {
        self.board().square_of(self.end_bit())
    }

    /// The enemy pieces that leave the board: those jumped, or those removed for a mill.
    #[inline]
    pub const fn captures(self) -> SquareSet {
        SquareSet::new(self.board(), self.captured_bits())
    }

    /// Whether any enemy piece leaves the board.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.0 & (if WIDE.is_set(self.0) { WIDE_CAPTURED.mask() } else { NARROW_CAPTURED.mask() }) != 0
    }

    /// Whether a man becomes a king.
    #[inline(always)]
    pub const fn crowns(self) -> bool {
        CROWNS.is_set(self.0)
    }

    /// The move as a number that is never 0, for a hash table. Unlike its text and its serde form, the number may
    /// change between releases.
    ///
    /// ```
    /// # use lautapelit_core::{Move, Position, Tammi};
    /// let m = Tammi::new().parse_move("c3-d4")?;
    /// assert_eq!(Move::from_bits(m.to_bits()), Some(m));
    /// assert_eq!(Move::from_bits(0), None);
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline]
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// The inverse of [`to_bits`](Self::to_bits), or `None` if the number names a square that its board lacks, or
    /// moves nothing. [`is_legal`](crate::Position::is_legal) tells whether a position allows the move.
    #[inline]
    pub fn from_bits(bits: u64) -> Option<Self> {
        let (m, board) = (Self(bits), Self(bits).board());
        let (from, to, squares) = (m.start_bit(), m.end_bit(), board.all_bits());
        let starts = squares.has(from) || (from == Self::HAND && board == Board::Morris);
        let rebuilt = Self::new(board, from, to, Self::fold(m.captured_bits() & squares), m.crowns());
        (starts && squares.has(to) && (from != to || m.is_capture()) && rebuilt == m).then_some(m)
    }

    /// The same move in the [transformed](crate::Position::transform) position.
    #[must_use]
    pub fn transform(self, symmetry: Symmetry) -> Self {
        let board = self.board();
        let from = self.from().map_or(Self::HAND, |_| symmetry.bit(board, self.start_bit()));
        let (to, captured) =
            (symmetry.bit(board, self.end_bit()), symmetry.bits(board, self.captured_bits()));
        Self::new(board, from, to, Self::fold(captured), self.crowns())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Move")
            .field("from", &self.from())
            .field("to", &self.to())
            .field("captures", &self.captures())
            .field("crowns", &self.crowns())
            .finish()
    }
}
