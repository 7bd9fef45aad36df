//! Positions and moves as text.

use std::fmt;

use lautapelit_core::{Color, Preset, Square};

use super::draughts;
use super::grid::Reference;
use super::turn::Turn;

impl Reference {
    /// The text of each path of a move: `c3-d4`, `11-15`, `h6xf8xb4`, `f2-f4xd5`.
    pub fn notate(&self, turn: &Turn) -> Vec<String> {
        let write = |path: &Vec<Square>| {
            let names: Vec<_> = path.iter().map(|&square| self.name(square)).collect();
            match (turn.captures.is_empty(), self.variant.morris(), names.split_last()) {
                (true, _, _) => names.join("-"),
                (false, Some(_), Some((removed, route))) => format!("{}x{removed}", route.join("-")),
                (false, _, _) => names.join("x"),
            }
        };
        turn.paths.iter().map(write).collect()
    }

    /// A square's number, in the variants that are written with numbers.
    fn number(&self, square: Square) -> Option<u8> {
        let (size, file, rank) = (draughts::size(self.variant), square.file(), square.rank());
        let (row, column) = match self.variant.preset() {
            Preset::Pool | Preset::English | Preset::Italian | Preset::International => {
                (size - 1 - rank, file)
            }
            Preset::Spanish => (rank, size - 1 - file),
            _ => return None,
        };
        Some(row * (size / 2) + column / 2 + 1)
    }

    fn name(&self, square: Square) -> String {
        match self.number(square) {
            Some(number) => number.to_string(),
            None => format!("{}{}", char::from(b'a' + square.file()), square.rank() + 1),
        }
    }

    fn list(&self, color: Color) -> String {
        let mut squares: Vec<_> = self.squares_of(color).collect();
        squares.sort_by_key(|&square| (self.number(square), square.file(), square.rank()));
        let entry =
            |square| format!("{}{}", if self.has_king_on(square) { "K" } else { "" }, self.name(square));
        squares.into_iter().map(entry).collect::<Vec<_>>().join(",")
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = if self.side == Color::White { 'W' } else { 'B' };
        write!(f, "{side}:W{}:B{}", self.list(Color::White), self.list(Color::Black))?;
        match self.variant.morris() {
            Some(_) => write!(f, ":H{},{}", self.hands[0], self.hands[1]),
            None => Ok(()),
        }
    }
}
