//! Arrangements of pieces that have not been validated.

use crate::games::raw::Raw;
use crate::ground::bits::Word;
use crate::ground::color::Color;
use crate::ground::square::Square;
use crate::position::Position;
use crate::position::text::error::ParseError;
use crate::position::text::position::parse_setup;
use crate::vocabulary::piece::Piece;
use crate::vocabulary::setup_error::SetupError;
use crate::vocabulary::variant::Variant;

/// Pieces on a board, free to edit. [`Position::from_setup`] checks that the rules can play them.
///
/// ```
/// use lautapelit_core::{Color, Piece, Position, Preset, Setup, Tammi};
///
/// let mut setup = Setup::empty(Preset::Tammi.variant());
/// setup.add("a1".parse()?, Piece::king(Color::White))?;
/// setup.add("c3".parse()?, Piece::man(Color::Black))?;
/// assert_eq!(Tammi::from_setup(&setup)?.to_string(), "W:WKa1:Bc3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    variant: Variant,
    turn: Color,
    pieces: [u64; 2],
    kings: u64,
    hands: [u8; 2],
}

impl Setup {
    /// An empty board and empty hands, with the variant's first mover to move.
    #[inline]
    pub const fn empty(variant: Variant) -> Self {
        Self { variant, turn: variant.first(), pieces: [0; 2], kings: 0, hands: [0; 2] }
    }

    /// White's pieces, Black's pieces and the kings among them, in the [layout](crate::Board::bit_of) of the
    /// variant's board. The hands are empty, and the variant's first mover is to move.
    ///
    /// ```
    /// use lautapelit_core::{Color, Position, Preset, Setup, Tammi};
    ///
    /// let mut setup = Setup::from_bitboards(Preset::Tammi.variant(), [0b1, 0b100, 0b1])?;
    /// setup.set_turn(Color::Black);
    /// assert_eq!(Tammi::from_setup(&setup)?.to_string(), "B:WKa1:Bc3");
    /// # Ok::<(), lautapelit_core::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// If a bit is no square, if both sides have a piece on one square, or if a king is neither's.
    #[inline(always)]
    pub fn from_bitboards(variant: Variant, [white, black, kings]: [u64; 3]) -> Result<Self, SetupError> {
        if let Some(bit) = ((white | black | kings) & !variant.board().all_bits()).indexes().next() {
            return Err(SetupError::StrayBit(bit));
        }
        variant.forbid(white & black, SetupError::TwoPieces)?;
        variant.forbid(kings & !(white | black), SetupError::KingOfNeitherSide)?;
        Ok(Self { pieces: [white, black], kings, ..Self::empty(variant) })
    }

    /// Reads a position's text, as [`AnyPosition::parse`](crate::AnyPosition::parse) does, without
    /// checking that the rules can play it.
    ///
    /// # Errors
    /// If the text is malformed, or names a square twice or one that is off the board.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, ParseError> {
        parse_setup(variant, text)
    }

    /// The rules that it is meant for.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// Gives the move to a side.
    #[inline]
    pub const fn set_turn(&mut self, turn: Color) {
        self.turn = turn;
    }

    /// The men that a side has yet to place.
    #[inline]
    pub const fn in_hand(&self, color: Color) -> u8 {
        self.hands[color as usize]
    }

    /// Sets the men that a side has yet to place, in morris.
    #[inline]
    pub const fn set_in_hand(&mut self, color: Color, men: u8) {
        self.hands[color as usize] = men;
    }

    /// The piece on a square, if any.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let bit = self.variant.board().bit_of(square)?;
        let color = Color::ALL.into_iter().find(|&color| self.pieces[color as usize].has(bit))?;
        Some(if self.kings.has(bit) { Piece::king(color) } else { Piece::man(color) })
    }

    /// Puts a piece on a free square.
    ///
    /// # Errors
    /// If the square is taken or is not played on.
    pub fn add(&mut self, square: Square, piece: Piece) -> Result<(), SetupError> {
        let bit = self.variant.played_bit(square)?;
        if self.piece_at(square).is_some() {
            return Err(SetupError::TwoPieces(self.variant.square_name(square)));
        }
        self.pieces[piece.color() as usize] |= u64::bit(bit);
        self.kings |= u64::from(piece.is_king()) << bit;
        Ok(())
    }

    /// Takes the piece off a square, and returns it.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        let others = !u64::bit(self.variant.board().bit_of(square)?);
        self.pieces[piece.color() as usize] &= others;
        self.kings &= others;
        Some(piece)
    }

    #[inline(always)]
    pub(crate) fn validate<P: Position>(&self) -> Result<(), SetupError> {
        if let Some(expected) = P::FIXED.filter(|&fixed| fixed != self.variant) {
            return Err(SetupError::WrongVariant { expected, found: self.variant });
        }
        let most = self.variant.men();
        for color in Color::ALL {
            if self.men(color) > most.into() {
                return Err(SetupError::TooManyPieces { color, most });
            }
        }
        P::validate(self.variant, self.raw(), self.hands)
    }

    /// The position, once it has been validated.
    #[inline(always)]
    pub(crate) fn position<P: Position>(&self) -> P {
        P::from_pieces(self.variant, self.raw(), self.hands)
    }

    #[inline(always)]
    fn raw(&self) -> Raw {
        Raw::new(self.turn, self.pieces[0], self.pieces[1], self.kings)
    }

    #[inline(always)]
    fn men(&self, color: Color) -> u32 {
        self.pieces[color as usize].count() + u32::from(self.in_hand(color))
    }
}

impl<P: Position> From<P> for Setup {
    fn from(position: P) -> Self {
        let [white, black, kings] = position.bitboards();
        Self {
            variant: position.variant(),
            turn: position.turn(),
            pieces: [white, black],
            kings,
            hands: Color::ALL.map(|color| position.in_hand(color)),
        }
    }
}
