//! Positions and moves as the protocol writes them.

use lautapelit_core::{
    AnyPosition, Board, Color, Game, Move, Piece, Position, Preset, Setup, Square, Variant,
};

use super::error::HubError;
use super::line::Line;

/// How an 8×8 board is numbered. The protocol has only the 10×10 board, on which these all agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbering {
    /// The first mover is `W`, at the bottom. Letters and numbers go from the top row, as in pydraughts 0.5.
    #[default]
    Position,
    /// The same letters, but moves as in pydraughts 0.6: with a1 as 1 in the games that use coordinates, and else with
    /// the game's usual numbers.
    Pydraughts,
    /// The game's own colours and numbers, as in a record's `FEN` tag.
    Pdn,
}

/// Reads and writes one variant's positions and moves.
///
/// A position is `W` or `B` for the turn, and then a letter for each square: `w` and `b` for men, `W` and `B` for kings,
/// and `e` for none. A step is `32-28`. A capture is its start, its end and then its victims, as in `28x19x23`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    variant: Variant,
    numbering: Numbering,
}

impl Default for Notation {
    /// That of international draughts, which the protocol calls `normal`.
    fn default() -> Self {
        Self { variant: Preset::International.variant(), numbering: Numbering::default() }
    }
}

impl Notation {
    /// The notation of a variant, with the default numbering.
    ///
    /// # Errors
    /// If the variant is not draughts.
    pub fn new(variant: Variant) -> Result<Self, HubError> {
        variant.draughts().map(|_| Self { variant, ..Self::default() }).ok_or(HubError::NotDraughts(variant))
    }

    /// The same with another numbering.
    #[must_use]
    pub fn with_numbering(self, numbering: Numbering) -> Self {
        Self { numbering, ..self }
    }

    /// The rules that its positions are played by.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// How it numbers an 8×8 board.
    pub fn numbering(self) -> Numbering {
        self.numbering
    }

    /// The game of a `pos` line. It plays on past our draws, since the client keeps the rules.
    ///
    /// # Errors
    /// If the position or a move is refused.
    pub fn parse_game(self, line: &Line<'_>) -> Result<Game, HubError> {
        let start =
            line.get("pos").map_or(Ok(AnyPosition::new(self.variant)), |text| self.parse_position(text));
        let mut game = Game::new(start?);
        game.set_play_on(true);
        for (ply, text) in (1..).zip(line.get("moves").unwrap_or_default().split_whitespace()) {
            let played = self.parse_move(&game.position(), text).ok().and_then(|m| game.play(m).ok());
            played.ok_or_else(|| HubError::IllegalGame(ply, text.to_owned()))?;
        }
        Ok(game)
    }

    /// The `pos` line of a game.
    pub fn write_game(self, game: &Game) -> String {
        format!("pos pos={} moves=\"{}\"", self.write_position(&game.start()), self.write_moves(game.moves()))
    }

    /// Reads a position.
    ///
    /// # Errors
    /// If it is malformed, or the rules cannot play it.
    pub fn parse_position(self, text: &str) -> Result<AnyPosition, HubError> {
        Ok(AnyPosition::from_setup(&self.parse_setup(text)?)?)
    }

    pub(crate) fn parse_setup(self, text: &str) -> Result<Setup, HubError> {
        let (letters, squares) = (text.as_bytes(), self.variant.board().squares());
        let color = |letter: u8| match letter.to_ascii_lowercase() {
            b'w' => Ok(self.white()),
            b'b' => Ok(!self.white()),
            _ => Err(HubError::BadPosition(self.variant)),
        };
        if letters.len() != 1 + squares.len() {
            return Err(HubError::BadPosition(self.variant));
        }
        let mut setup = Setup::empty(self.variant);
        setup.set_turn(color(letters[0])?);
        for square in squares {
            match letters[usize::from(self.place(square))] {
                b'e' => {}
                letter @ b'A'..=b'Z' => setup.add(square, Piece::king(color(letter)?))?,
                letter => setup.add(square, Piece::man(color(letter)?))?,
            }
        }
        Ok(setup)
    }

    /// Writes a position of this variant.
    pub fn write_position(self, position: &AnyPosition) -> String {
        let squares = self.variant.board().squares();
        let letter = |color, is_capital| {
            ['b', 'w', 'B', 'W'][usize::from(color == self.white()) + 2 * usize::from(is_capital)]
        };
        let mut letters = vec![letter(position.turn(), true); 1 + squares.len()];
        for square in squares {
            letters[usize::from(self.place(square))] =
                position.piece_at(square).map_or('e', |piece| letter(piece.color(), piece.is_king()));
        }
        String::from_iter(letters)
    }

    /// Reads a legal move. Its victims may come in any order.
    ///
    /// # Errors
    /// If the text is no legal move.
    pub fn parse_move(self, position: &AnyPosition, text: &str) -> Result<Move, HubError> {
        let find = || {
            let mut numbers: Vec<u8> =
                text.split(['-', 'x']).map(|number| number.parse().ok()).collect::<Option<_>>()?;
            numbers.get_mut(2..)?.sort_unstable();
            position.legal_moves().find(|&m| self.numbers(m) == numbers)
        };
        find().ok_or_else(|| HubError::IllegalMove(text.to_owned()))
    }

    /// Writes a move of this variant.
    pub fn write_move(self, m: Move) -> String {
        let numbers: Vec<_> = self.numbers(m).iter().map(u8::to_string).collect();
        numbers.join(if m.is_capture() { "x" } else { "-" })
    }

    /// Writes moves with spaces between them, as `moves` and `pv` have them.
    pub fn write_moves(self, moves: &[Move]) -> String {
        moves.iter().map(|&m| self.write_move(m)).collect::<Vec<_>>().join(" ")
    }

    /// The start, the end, and the victims in order.
    fn numbers(self, m: Move) -> Vec<u8> {
        let squares = m.from().into_iter().chain([m.to()]).chain(m.captures());
        let mut numbers: Vec<_> = squares.map(|square| self.number(square)).collect();
        numbers.get_mut(2..).unwrap_or_default().sort_unstable();
        numbers
    }

    fn number(self, square: Square) -> u8 {
        if self.numbering != Numbering::Pydraughts || self.variant.board() == Board::Draughts10 {
            return self.place(square);
        }
        let usual = self.variant.square_number(square).filter(|_| self.variant.uses_numbers());
        usual.unwrap_or(4 * square.rank() + square.file() / 2 + 1)
    }

    /// A square's place among the letters of a position, from 1. One of another board gets 0.
    fn place(self, square: Square) -> u8 {
        let Some(number) = self.variant.square_number(square) else { return 0 };
        let size = self.variant.board().size();
        let from_top = (size - 1 - square.rank()) * (size / 2) + square.file() / 2 + 1;
        match (self.numbering, self.variant.first()) {
            (Numbering::Pdn, _) => number,
            (_, Color::White) => from_top,
            (_, Color::Black) => size * size / 2 + 1 - from_top,
        }
    }

    /// The side that is written as `W`.
    fn white(self) -> Color {
        if self.numbering == Numbering::Pdn { Color::White } else { self.variant.first() }
    }
}
