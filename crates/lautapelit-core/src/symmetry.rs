//! The changes to a position that leave its game the same.

use crate::bits::Word;
use crate::raw::Raw;
use crate::{Board, Color, Move, Square, morris};

/// A way to turn a position into one that plays the same, move for move.
///
/// Morris has 32: four turns, a mirror and the swap of the inner and outer rings, each with or
/// without swapping the colours. Draughts has two, because swapping the colours is only possible
/// with a half-turn of the board. There a symmetry does that if it
/// [`swaps_colors`](Self::swaps_colors), and otherwise nothing.
///
/// ```
/// use lautapelit_core::{Myllari, Position};
///
/// let position: Myllari = "B:Wg7:B:H8,9".parse()?;
/// let symmetry = position.canonical_symmetry();
/// assert_eq!(position.transform(symmetry).to_string(), "W:W:Ba1:H9,8");
///
/// // A move found for the canonical position, brought back.
/// let m = position.canonical().parse_move("a4")?.transform(symmetry.inverse());
/// assert!(position.play(m).is_ok());
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    /// Left for right, before turning.
    mirrors: bool,
    /// Clockwise.
    quarter_turns: u8,
    swaps_rings: bool,
    swaps_colors: bool,
}

impl Symmetry {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::numbered(0);

    /// Gives each side the other's pieces and turn. A draughts board makes a half-turn.
    pub const COLOR_SWAP: Self = Self::numbered(16);

    const fn numbered(n: u8) -> Self {
        Self { quarter_turns: n & 3, mirrors: n & 4 != 0, swaps_rings: n & 8 != 0, swaps_colors: n & 16 != 0 }
    }

    /// The symmetries of a board: the identity first, and those that swap the colours last.
    pub fn all(board: Board) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..32).step_by(if board == Board::Morris { 1 } else { 16 }).map(Self::numbered)
    }

    /// Whether White's pieces become Black's.
    pub const fn swaps_colors(self) -> bool {
        self.swaps_colors
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        // A turned mirror is another mirror, and so its own inverse.
        if self.mirrors { self } else { Self { quarter_turns: (4 - self.quarter_turns) % 4, ..self } }
    }

    /// Where a square goes, or `None` if it is not one of the board's.
    pub fn square(self, board: Board, square: Square) -> Option<Square> {
        Some(board.square_of(self.bit(board, board.bit_of(square)?)))
    }

    fn bit(self, board: Board, bit: u32) -> u32 {
        self.bits(board, u64::bit(bit)).lowest_index()
    }

    #[inline(always)]
    fn bits(self, board: Board, bits: u64) -> u64 {
        match board {
            Board::Morris => {
                let points = if self.mirrors { mirror(bits) } else { bits & POINTS };
                let points = if self.swaps_rings { swap_rings(points) } else { points };
                turn(points, self.quarter_turns.into()) | bits & !POINTS
            }
            _ if !self.swaps_colors => bits,
            // A half-turn takes bit i to 54 − i on 10×10, and to 7 − i modulo 32 on 8×8.
            Board::Draughts10 => bits.reverse_bits() >> 9,
            Board::Draughts8 | Board::Draughts8Mirrored => (bits as u32).reverse_bits().rotate_left(8).into(),
        }
    }

    #[inline(always)]
    pub(crate) fn raw(self, board: Board, raw: Raw) -> Raw {
        Raw {
            own: self.bits(board, raw.own),
            enemy: self.bits(board, raw.enemy),
            kings: self.bits(board, raw.kings),
            turn: if self.swaps_colors { !raw.turn } else { raw.turn },
        }
    }

    /// The first symmetry that gives the canonical form.
    pub(crate) fn to_canonical(board: Board, raw: Raw) -> Self {
        let canonical = canonical(board, raw);
        Self::all(board).find(|symmetry| symmetry.raw(board, raw) == canonical).unwrap_or(Self::IDENTITY)
    }
}

impl Move {
    /// The same move in the [transformed](crate::Position::transform) position.
    #[must_use]
    pub fn transform(self, symmetry: Symmetry) -> Self {
        let board = self.board();
        let from = self.from().map_or(Self::HAND, |_| symmetry.bit(board, self.start_bit()));
        let (to, captured) =
            (symmetry.bit(board, self.end_bit()), symmetry.bits(board, self.captured_bits()));
        Self::new(board, from, to, captured, self.crowns())
    }
}

#[inline(always)]
pub(crate) fn canonical(board: Board, raw: Raw) -> Raw {
    match (board, raw.turn) {
        (Board::Morris, _) => {
            let sides = raw.own | raw.enemy << 32;
            let (points, mirrored) = (sides & POINTS, mirror(sides));
            let least = least_turn(points).min(least_turn(mirrored));
            let least = least.min(least_turn(swap_rings(points)).min(least_turn(swap_rings(mirrored))));
            let sides = least | sides & !POINTS;
            Raw { own: (sides as u32).into(), enemy: sides >> 32, kings: 0, turn: Color::White }
        }
        (_, Color::White) => raw,
        (_, Color::Black) => Symmetry::COLOR_SWAP.raw(board, raw),
    }
}

// The functions below work on the rings of one morris side, or of two in the halves of a word.

const POINTS: u64 = morris::layout::ALL << 32 | morris::layout::ALL;

/// The same places on every ring.
#[inline(always)]
const fn on_rings(places: u8) -> u64 {
    POINTS / 0xff * places as u64
}

#[inline(always)]
const fn turn(points: u64, quarters: u32) -> u64 {
    let stay = on_rings(0xff << (2 * quarters));
    points << (2 * quarters) & stay | points >> (8 - 2 * quarters) & (POINTS ^ stay)
}

#[inline(always)]
fn least_turn(points: u64) -> u64 {
    points.min(turn(points, 1)).min(turn(points, 2).min(turn(points, 3)))
}

/// Takes place i of each ring to place 6 − i, and drops what is not a point.
#[inline(always)]
const fn mirror(points: u64) -> u64 {
    let sides_swapped = exchange(points & POINTS, on_rings(0b111), 4);
    exchange(sides_swapped, on_rings(0b1_0001), 2)
}

#[inline(always)]
const fn swap_rings(points: u64) -> u64 {
    exchange(points, 0xff << 32 | 0xff, 16)
}

/// Swaps the bits of `low` with those that lie `distance` above them.
#[inline(always)]
const fn exchange(bits: u64, low: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & low;
    bits ^ differing ^ differing << distance
}
