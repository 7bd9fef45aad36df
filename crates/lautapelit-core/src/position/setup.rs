//! Arrangements of pieces that have not been validated.

use crate::cpu::bits::Word;
use crate::generator::Generator;
use crate::generator::raw::Raw;
use crate::position::text::position::parse_setup;
use crate::rules::memory::Memory;
use crate::{Color, ParseError, Piece, Position, SetupError, Square, Variant};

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
    memories: [Memory; 2],
}

impl Setup {
    /// An empty board and empty hands, with the variant's first mover to move.
    #[inline]
    pub const fn empty(variant: Variant) -> Self {
        Self {
            variant,
            turn: variant.first(),
            pieces: [0; 2],
            kings: 0,
            hands: [0; 2],
            memories: [Memory::NONE; 2],
        }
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

    /// See [`Position::king_steps`].
    pub fn king_steps(&self, color: Color) -> Option<(Square, u8)> {
        let (king, steps) = self.variant.draughts().and(self.memories[color as usize].king_steps())?;
        Some((self.variant.board().square_of(king), steps))
    }

    /// Says that a side's king has made its latest moves, so many of them, without capturing. With 0 it has not.
    ///
    /// # Errors
    /// If the variant counts no steps, or the square is not played on.
    pub fn set_king_steps(&mut self, color: Color, king: Square, steps: u8) -> Result<(), SetupError> {
        let (bit, limit) = (
            self.variant.played_bit(king)?,
            self.variant.draughts().and_then(|rules| rules.king_step_limit()),
        );
        self.variant.forbid(u64::bit(bit) & u64::when(limit.is_none()), SetupError::KingSteps)?;
        self.memories[color as usize] = Memory::of_king_steps(bit, steps);
        Ok(())
    }

    /// See [`Position::barred_return`].
    pub fn barred_return(&self, color: Color) -> Option<[Square; 2]> {
        let (from, to) = self.variant.morris().and(self.memories[color as usize].barred_slide())?;
        Some([from, to].map(|bit| self.variant.board().square_of(bit)))
    }

    /// Bars a side's next move from being a slide between two points, or with `None` lifts the bar.
    ///
    /// # Errors
    /// If the variant bars no return, or the points are not two of the board's.
    pub fn set_barred_return(&mut self, color: Color, slide: Option<[Square; 2]>) -> Result<(), SetupError> {
        let mut memory = Memory::NONE;
        if let Some([from, to]) = slide {
            let (from, to) = (self.variant.played_bit(from)?, self.variant.played_bit(to)?);
            let may_bar = from != to && self.variant.morris().is_some_and(|rules| rules.bars_return());
            self.variant.forbid(u64::bit(from) & u64::when(!may_bar), SetupError::BarredReturn)?;
            memory = Memory::of_barred_slide(from, to);
        }
        if self.variant.morris().is_some() {
            self.memories[color as usize] = memory;
        }
        Ok(())
    }

    pub(crate) const fn with_memories(self, memories: [Memory; 2]) -> Self {
        Self { memories, ..self }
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
        P::Game::validate(self.variant, self.raw(), self.hands)?;
        if self.remembers::<P>() {
            let position = P::Game::from_pieces(self.variant, self.raw(), self.hands);
            for color in Color::ALL {
                position.validate_memory(color, self.memories[color as usize])?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn remembers<P: Position>(&self) -> bool {
        P::FIXED.is_none_or(Variant::has_memory) && self.memories != [Memory::NONE; 2]
    }

    /// The position, once it has been validated.
    #[inline(always)]
    pub(crate) fn position<P: Position>(&self) -> P {
        let position = P::Game::from_pieces(self.variant, self.raw(), self.hands);
        if !self.remembers::<P>() {
            return P::of_game(position);
        }
        P::from_raw(self.variant, position.raw().with_memories(self.variant.board(), self.memories))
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
            memories: Color::ALL.map(|color| {
                if position.variant().has_memory() {
                    position.raw().memory(position.variant().board(), color)
                } else {
                    Memory::NONE
                }
            }),
        }
    }
}
