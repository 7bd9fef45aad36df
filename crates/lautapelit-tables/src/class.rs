//! Which classes have tables, and which others each one reads.

use lautapelit_core::{AnyPosition, Color, Material, MaterialIndex, Position, Reason, Variant};

use crate::error::{Result, TableError};
use crate::{draughts, morris};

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

/// Whether some moves keep the material.
pub fn has_quiet_moves(variant: Variant, material: Material) -> bool {
    variant.morris().is_none_or(|rules| morris::class::movement(rules, material).is_some())
}

/// The classes with tables that the other moves lead to.
pub fn exits(variant: Variant, material: Material) -> Vec<Material> {
    let mut exits = match variant.morris() {
        Some(rules) => morris::class::exits(rules, material),
        None => draughts::class::exits(material).collect(),
    };
    exits.retain(|&exit| index(variant, exit).is_ok());
    exits
}
