//! Which classes the moves of a class lead to.

use lautapelit_core::{Material, Variant};

use super::{draughts, morris};
use crate::class;

/// Whether some moves keep the material.
pub fn has_quiet_moves(variant: Variant, material: Material) -> bool {
    variant.morris().is_none_or(|rules| morris::class::movement(rules, material).is_some())
}

/// The classes with tables that the other moves lead to.
pub fn classes(variant: Variant, material: Material) -> Vec<Material> {
    let mut exits = match variant.morris() {
        Some(rules) => morris::class::exits(rules, material),
        None => draughts::exits::classes(material).collect(),
    };
    exits.retain(|&exit| class::index(variant, exit).is_ok());
    exits
}
