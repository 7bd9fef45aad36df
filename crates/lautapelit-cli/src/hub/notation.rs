//! Positions and moves as the protocol writes them. It shows every game with the first mover as `W`, at the bottom.

use lautapelit_core::{AnyPosition, Board, Color, Game, Move, Piece, Position, Setup, Square, Variant};
use lautapelit_play::shortened;

/// How moves number an 8×8 board, on which clients disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// As the letters of a position come.
    Position,
    /// With a1 as 1 in the games that use coordinates, and else with the game's usual numbers.
    Pydraughts,
}

#[derive(Clone, Copy, Debug)]
pub struct Notation {
    pub variant: Variant,
    pub numbering: Numbering,
}

impl Notation {
    /// It plays on past our draws, since the client keeps the rules.
    pub fn game(self, position: Option<&str>, moves: &str) -> Result<Game, String> {
        let mut game =
            Game::new(position.map_or(Ok(AnyPosition::new(self.variant)), |text| self.position(text))?);
        game.set_play_on(true);
        for (ply, text) in (1..).zip(moves.split_whitespace()) {
            let played = self.parse_move(game.position(), text).and_then(|m| game.play(m).ok());
            played.ok_or_else(|| format!("move {ply}, '{}', is not legal", shortened(text)))?;
        }
        Ok(game)
    }

    fn position(self, text: &str) -> Result<AnyPosition, String> {
        let (squares, first) = (self.variant.board().squares(), self.variant.first());
        let malformed = || {
            format!("a position of {} is W or B, then {} of w, b, W, B and e", self.variant, squares.len())
        };
        let mut setup = Setup::empty(self.variant);
        setup.set_turn(match text.as_bytes() {
            _ if text.len() != squares.len() + 1 => return Err(malformed()),
            [b'W', ..] => first,
            [b'B', ..] => !first,
            _ => return Err(malformed()),
        });
        for square in squares {
            let piece = match text.as_bytes()[usize::from(self.place(square))] {
                b'w' => Piece::man(first),
                b'b' => Piece::man(!first),
                b'W' => Piece::king(first),
                b'B' => Piece::king(!first),
                b'e' => continue,
                _ => return Err(malformed()),
            };
            setup.add(square, piece).map_err(|error| error.to_string())?;
        }
        AnyPosition::from_setup(&setup).map_err(|error| error.to_string())
    }

    /// The victims may come in any order.
    fn parse_move(self, position: AnyPosition, text: &str) -> Option<Move> {
        let mut numbers = text.split(['-', 'x']).map(str::parse::<u8>).collect::<Result<Vec<_>, _>>().ok()?;
        numbers.get_mut(2..)?.sort_unstable();
        position.legal_moves().find(|&m| self.numbers(m).eq(numbers.iter().copied()))
    }

    pub fn write(self, m: Move) -> String {
        self.numbers(m).map(|number| number.to_string()).collect::<Vec<_>>().join(if m.is_capture() {
            "x"
        } else {
            "-"
        })
    }

    /// The start, the end, and the victims in order.
    fn numbers(self, m: Move) -> impl Iterator<Item = u8> {
        let mut victims: Vec<_> = m.captures().iter().map(|square| self.number(square)).collect();
        victims.sort_unstable();
        m.from().into_iter().chain([m.to()]).map(move |square| self.number(square)).chain(victims)
    }

    fn number(self, square: Square) -> u8 {
        match self.numbering {
            Numbering::Pydraughts if self.variant.board() != Board::Draughts10 => {
                let usual = self.variant.square_number(square).filter(|_| self.variant.uses_numbers());
                usual.unwrap_or(4 * square.rank() + square.file() / 2 + 1)
            }
            _ => self.place(square),
        }
    }

    /// A square's place among the letters of a position, from 1.
    fn place(self, square: Square) -> u8 {
        let size = self.variant.board().size();
        let place = (size - 1 - square.rank()) * (size / 2) + square.file() / 2 + 1;
        if self.variant.first() == Color::White { place } else { size * size / 2 + 1 - place }
    }
}
