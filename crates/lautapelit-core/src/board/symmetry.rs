//! The changes to a position that leave its game the same.

use crate::board::layout::chequered::{Eight, Layout, Ten};
use crate::board::layout::rings;
use crate::cpu::bits::Word;
use crate::{Board, Square};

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
        let step = match board {
            Board::Draughts8 | Board::Draughts8Mirrored | Board::Draughts10 => 16,
            Board::Morris => 1,
        };
        (0..32).step_by(step).map(Self::numbered)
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

    pub(crate) fn bit(self, board: Board, bit: u32) -> u32 {
        self.bits(board, u64::bit(bit)).lowest_index()
    }

    #[inline(always)]
    pub(crate) fn bits(self, board: Board, bits: u64) -> u64 {
        match board {
            Board::Morris => {
                let points = if self.mirrors { rings::mirror(bits) } else { bits & rings::BOTH_SIDES };
                let points = if self.swaps_rings { rings::swap_rings(points) } else { points };
                rings::turn(points, self.quarter_turns.into()) | bits & !rings::BOTH_SIDES
            }
            Board::Draughts8 | Board::Draughts8Mirrored if self.swaps_colors => Eight::half_turn(bits),
            Board::Draughts10 if self.swaps_colors => Ten::half_turn(bits),
            Board::Draughts8 | Board::Draughts8Mirrored | Board::Draughts10 => bits,
        }
    }
}
