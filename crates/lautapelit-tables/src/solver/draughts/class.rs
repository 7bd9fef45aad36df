//! The classes that a draughts class leads to.

use lautapelit_core::Material;

/// What a move changes.
#[derive(Clone, Copy)]
pub struct Change {
    pub crowns: bool,
    pub kings_taken: u8,
    pub men_taken: u8,
}

impl Change {
    /// Every change that the material allows, but that of a quiet move.
    pub fn all(material: Material) -> impl Iterator<Item = Self> {
        let ([_, kings], [own_men, men]) = (material.kings(), material.men());
        let taken = (0..=kings).flat_map(move |kings| (0..=men).map(move |men| (kings, men)));
        let changes = taken.flat_map(|(kings_taken, men_taken)| {
            [false, true].map(|crowns| Self { crowns, kings_taken, men_taken })
        });
        changes.skip(1).filter(move |change| own_men > 0 || !change.crowns)
    }

    /// The other side is then to move.
    pub fn apply(self, material: Material) -> Material {
        let ([kings, enemy_kings], [men, enemy_men]) = (material.kings(), material.men());
        let crowned = u8::from(self.crowns);
        Material::draughts(
            [enemy_kings - self.kings_taken, kings + crowned],
            [enemy_men - self.men_taken, men - crowned],
        )
    }
}

pub fn exits(material: Material) -> impl Iterator<Item = Material> {
    Change::all(material).map(move |change| change.apply(material))
}
