//! How a game names its squares.

use std::fmt::{self, Write};

use lautapelit_core::{AnyPosition, Move, Position, Square, Variant};

use crate::game_type::{THAI, UNIFIED_POOL, game_type_of};
use crate::item::Abbreviation;

/// How a game's board lies on ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Orientation {
    Upright,
    /// Some sites put the first mover on ranks 1 to 3 whatever its colour, and the standard's Thai gives it
    /// the high numbers.
    Turned,
    /// Some sites have a dark a1 on every board.
    Mirrored,
}

impl Orientation {
    /// Takes a square of either board to the other.
    pub fn apply(self, variant: Variant, square: Square) -> Square {
        let (last, file, rank) = (variant.board().size() - 1, square.file(), square.rank());
        let moved = match self {
            Self::Upright => None,
            Self::Turned => Square::new(last - file, last - rank),
            Self::Mirrored => Square::new(last - file, rank),
        };
        moved.unwrap_or(square)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PdnNotation {
    pub uses_numbers: bool,
    pub orientation: Orientation,
}

impl PdnNotation {
    /// That which the variant's `GameType` tag promises.
    pub fn standard(variant: Variant) -> Self {
        let game_type = game_type_of(variant);
        Self {
            uses_numbers: variant.uses_numbers() && game_type != UNIFIED_POOL,
            orientation: if game_type == THAI { Orientation::Turned } else { Orientation::Upright },
        }
    }

    /// The position as FEN, which is never mirrored.
    pub fn position(self, position: AnyPosition) -> String {
        let (variant, is_turned) = (position.variant(), self.orientation == Orientation::Turned);
        let notation = if is_turned { self } else { Self { orientation: Orientation::Upright, ..self } };
        let renamed = |piece: &str| {
            let name = piece.trim_start_matches('K');
            let mut text = piece[..piece.len() - name.len()].to_owned();
            let _ =
                variant.parse_square(name).map(|square| notation.write_square(variant, square, &mut text));
            text
        };
        let mut fields: Vec<_> = position.to_string().split(':').map(String::from).collect();
        for side in &mut fields[1..3] {
            let mut pieces: Vec<_> = side[1..].split(',').map(renamed).collect();
            if is_turned {
                pieces.reverse();
            }
            side.replace_range(1.., &pieces.join(","));
        }
        fields.join(":")
    }

    pub fn move_text(self, position: &AnyPosition, m: Move, short: Option<&Abbreviation>) -> String {
        let mut text = String::new();
        let _ = self.write_move(position, m, short, &mut text);
        text
    }

    /// A capture goes by its ends alone, unless another has the same. An ambiguous move stays as short as it was.
    pub fn write_move(
        self,
        position: &AnyPosition,
        m: Move,
        abbreviation: Option<&Abbreviation>,
        out: &mut String,
    ) -> fmt::Result {
        let variant = position.variant();
        let (Some(_), Some(from)) = (variant.draughts(), m.from()) else {
            return write!(out, "{}", position.notate(m));
        };
        let is_twin = |other: Move| other != m && other.from() == m.from() && other.to() == m.to();
        let has_twin =
            abbreviation.is_none() && m.captures().len() > 1 && position.legal_moves().any(is_twin);
        let (end, path) = ([m.to()], has_twin.then(|| position.path(m)));
        let landings = match abbreviation {
            Some(Abbreviation { is_by_file: true, .. }) => {
                let [from, to] = [from, m.to()].map(|square| self.orientation.apply(variant, square));
                let file = char::from(b'a' + from.file());
                return write!(out, "{file}{}{to}", if m.is_capture() { "x" } else { "" });
            }
            Some(abbreviation) => &abbreviation.landings,
            None => path.as_deref().map_or(&end[..], |path| &path[1..]),
        };
        self.write_square(variant, from, out)?;
        landings.iter().try_for_each(|&landing| {
            out.push(if m.is_capture() { 'x' } else { '-' });
            self.write_square(variant, landing, out)
        })
    }

    fn write_square(self, variant: Variant, square: Square, out: &mut String) -> fmt::Result {
        let square = self.orientation.apply(variant, square);
        match self.uses_numbers.then(|| variant.square_number(square)).flatten() {
            Some(number) => write!(out, "{number}"),
            None => write!(out, "{square}"),
        }
    }
}
