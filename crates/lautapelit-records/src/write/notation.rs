//! Moves and positions in the notation that the `GameType` tag promises.

use std::fmt::{self, Write};

use lautapelit_core::{AnyPosition, Move, Position, Variant};

use crate::game_type::{UNIFIED_POOL, game_type_of};

/// Whether the tag says coordinates where the variant's own text has numbers.
pub(super) fn needs_coordinates(variant: Variant) -> bool {
    game_type_of(variant) == UNIFIED_POOL
}

pub(super) fn position(position: AnyPosition) -> String {
    let (variant, text) = (position.variant(), position.to_string());
    if !needs_coordinates(variant) {
        return text;
    }
    let renamed = |run: &[u8]| {
        let run = String::from_utf8_lossy(run);
        variant.parse_square(&run).map_or_else(|_| run.into_owned(), |square| square.to_string())
    };
    text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(renamed).collect()
}

/// A capture goes by its ends alone, unless another has the same.
pub(super) fn write_move(
    position: &AnyPosition,
    m: Move,
    by_coordinates: bool,
    out: &mut String,
) -> fmt::Result {
    let variant = position.variant();
    let (Some(_), Some(from)) = (variant.draughts(), m.from()) else {
        return write!(out, "{}", position.notate(m));
    };
    let has_twin =
        || position.legal_moves().any(|other| other != m && other.from() == m.from() && other.to() == m.to());
    let (ends, path) = ([from, m.to()], (m.captures().len() > 1 && has_twin()).then(|| position.path(m)));
    for (index, &square) in path.as_deref().unwrap_or(&ends).iter().enumerate() {
        if index > 0 {
            out.push(if m.is_capture() { 'x' } else { '-' });
        }
        if by_coordinates {
            write!(out, "{square}")
        } else {
            write!(out, "{}", variant.square_name(square))
        }?;
    }
    Ok(())
}
