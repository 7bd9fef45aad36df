//! Which classes have tables.

use lautapelit_core::{AnyPosition, Color, Material, MaterialIndex, Position, Reason, TableValue, Variant};

use crate::error::{Result, TableError};

/// The most pieces in a draughts table. One side's arrangements must be numbered in 32 bits.
pub const MOST_PIECES: u32 = 8;

/// The index of a class that has a table.
pub fn index(variant: Variant, material: Material) -> Result<MaterialIndex> {
    if variant.draughts().is_some() && !material.is_morris() && material.pieces() > MOST_PIECES {
        return Err(TableError::TooManyPieces { pieces: material.pieces(), most: MOST_PIECES });
    }
    let index = MaterialIndex::new(variant, material)?;
    if index.position(0).is_none_or(|position| is_decided(&position)) {
        return Err(TableError::Decided(material));
    }
    Ok(index)
}

/// Whether a side has too few pieces to play on, or a king that wins.
pub fn is_decided(position: &AnyPosition) -> bool {
    match position.variant().morris() {
        Some(_) => position.outcome().is_some_and(|outcome| outcome.reason() == Reason::TwoMen),
        None => {
            Color::ALL.into_iter().any(|color| position.pieces(color).is_empty())
                || position.outcome().is_some_and(|outcome| outcome.reason() == Reason::Breakthrough)
        }
    }
}

/// The value of a position that [is decided](is_decided).
pub fn value_without_table(position: &AnyPosition) -> Option<TableValue> {
    is_decided(position).then(|| {
        // Unless the game is over, the waiting side has no pieces, and any move ends it.
        let after = |m| TableValue::if_over(&position.play_unchecked(m)).map(TableValue::one_ply_earlier);
        TableValue::if_over(position).or_else(|| position.legal_moves().filter_map(after).max())
    })?
}

/// The [`number`]s are below this.
pub const NUMBERS: usize = 1 << 16;

/// A number that tells apart the classes of one game that can have tables.
#[inline]
pub fn number(material: Material) -> usize {
    let second = if material.is_morris() { material.in_hand() } else { material.kings() };
    material.men().into_iter().chain(second).fold(0, |number, count| number * 16 + usize::from(count))
        % NUMBERS
}
