//! Why the rules cannot play a set-up.

use crate::cpu::bits::Word;
use crate::rules::variant::Family;
use crate::{Color, Square, SquareName, Variant};

/// Why the rules cannot play a set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The square is past the edge, or between the lines of a morris board.
    OffBoard(SquareName),
    /// Draughts is played on the dark squares.
    LightSquare(SquareName),
    /// The square was given a second piece.
    TwoPieces(SquareName),
    /// The man would have been crowned.
    ManOnCrowningRow(SquareName),
    /// A side has more pieces than it starts with, counting men in hand.
    #[non_exhaustive]
    TooManyPieces {
        /// The side.
        color: Color,
        /// What it starts with.
        most: u8,
    },
    /// Both morris sides are below three men.
    BothSidesLost,
    /// Morris has no kings.
    KingInMorris(SquareName),
    /// Draughts has no men in hand.
    HandInDraughts,
    /// A preset's type was asked to hold another variant.
    #[non_exhaustive]
    WrongVariant {
        /// The preset.
        expected: Variant,
        /// The set-up's variant.
        found: Variant,
    },
    /// A bitboard has this bit, which stands for no square.
    StrayBit(u32),
    /// The kings' bitboard has a square that neither side's has.
    KingOfNeitherSide(SquareName),
    /// The first king would have ended the game.
    BothSidesCrowned,
    /// The variant counts no king's steps, or the count is past its limit, or the side has no king there or no man.
    KingSteps(SquareName),
    /// The variant bars no return, or the man would not slide from one of its side's mills into another.
    BarredReturn(SquareName),
}

error!(SetupError {
    Self::OffBoard(square) => "{square} is not on the board",
    Self::LightSquare(square) => "{square} is a light square",
    Self::TwoPieces(square) => "there are two pieces on {square}",
    Self::ManOnCrowningRow(square) => "the man on {square} stands on its crowning row",
    Self::TooManyPieces { color, most } => "{color} has more than {most} pieces",
    Self::BothSidesLost => "both sides have fewer than three men",
    Self::KingInMorris(square) => "there is a king on {square}, and morris has no kings",
    Self::HandInDraughts => "draughts has no men in hand",
    Self::WrongVariant { expected, found } => "the variant is {found}, not {expected}",
    Self::StrayBit(bit) => "bit {bit} is no square of this board",
    Self::KingOfNeitherSide(square) => "the king on {square} belongs to neither side",
    Self::BothSidesCrowned => "both sides have a king, and the first king wins",
    Self::KingSteps(square) => "no king on {square} can have that count of steps",
    Self::BarredReturn(square) => "no return from {square} can be barred",
});

impl Variant {
    /// The bit of a square that is played on.
    pub(crate) fn played_bit(self, square: Square) -> Result<u32, SetupError> {
        let board = self.board();
        board.bit_of(square).ok_or_else(|| {
            let within = square.file() < board.size() && square.rank() < board.size();
            match self.family() {
                Family::Draughts(_) if within => SetupError::LightSquare(self.square_name(square)),
                Family::Draughts(_) | Family::Morris(_) => SetupError::OffBoard(self.square_name(square)),
            }
        })
    }

    /// Refuses the first of some squares, if there are any.
    #[inline(always)]
    pub(crate) fn forbid(self, bits: u64, error: fn(SquareName) -> SetupError) -> Result<(), SetupError> {
        match bits.indexes().next() {
            None => Ok(()),
            Some(bit) => Err(error(self.square_name(self.board().square_of(bit)))),
        }
    }
}
