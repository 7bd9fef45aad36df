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
            match self.variant.morris() {
                _ if turn.captures.is_empty() => names.join("-"),
                Some(_) => {
                    let (route, removed) = names.split_at(names.len().saturating_sub(turn.captures.len()));
                    format!("{}x{}", route.join("-"), removed.join("x"))
                }
                None => names.join("x"),
            }
        };
        turn.paths.iter().map(write).collect()
    }

    /// A square's number, in the variants that are written with numbers.
    fn number(&self, square: Square) -> Option<u8> {
        let (size, file, rank) = (draughts::size(self.variant), square.file(), square.rank());
        let (row, column) = match self.variant.preset() {
            Preset::Pool | Preset::English | Preset::Italian | Preset::Thai => (size - 1 - rank, file),
            _ if size == 10 => (size - 1 - rank, file),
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
        if self.variant.morris().is_some() {
            write!(f, ":H{},{}", self.hands[0], self.hands[1])?;
        }
        if self.king_steps != [None; 2] {
            let count = |(king, steps)| format!("{steps}{}", self.name(king));
            let [white, black] = self.king_steps.map(|steps| steps.map_or("0".into(), count));
            write!(f, ":+{black}+{white}")?;
        }
        let slides: Vec<_> =
            self.barred.iter().flatten().map(|slide| slide.map(|point| self.name(point)).join("-")).collect();
        if slides.is_empty() { Ok(()) } else { write!(f, ":X{}", slides.join(",")) }
    }
}
