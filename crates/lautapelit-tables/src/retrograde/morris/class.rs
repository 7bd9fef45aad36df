//! The kinds of move that a morris class has, and the classes that they lead to.

use lautapelit_core::{Material, MorrisRules, Removals};

use crate::layout::morris::points::POINTS;

/// The men in a mill.
const MILL: u8 = 3;

/// A placement or a movement, with the material that it leaves. The other side is then to move.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub quiet: Material,
    /// If it can close a mill that removes a man.
    pub removing: Option<Material>,
}

impl Arrival {
    fn new([men, enemies]: [u8; 2], [in_hand, enemy_hand]: [u8; 2]) -> Self {
        let after = |enemies| Material::morris([enemies, men], [enemy_hand, in_hand]);
        Self { quiet: after(enemies), removing: enemies.checked_sub(1).filter(|_| men >= MILL).map(after) }
    }

    /// What it can leave if it closes one mill, two, and so on up to `mills`, and each removes a man.
    fn after_removals(self, mills: u8) -> impl Iterator<Item = Material> {
        let [enemies, men] = self.quiet.men();
        let possible = (1..=mills.min(enemies)).filter(move |mills| men > mills * (MILL - 1));
        possible.map(move |mills| Material::morris([enemies - mills, men], self.quiet.in_hand()))
    }
}

fn has_room(material: Material) -> bool {
    material.men().iter().sum::<u8>() < POINTS as u8
}

pub fn placement(material: Material) -> Option<Arrival> {
    let ([men, enemies], [in_hand, enemy_hand]) = (material.men(), material.in_hand());
    let left = in_hand.checked_sub(1).filter(|_| has_room(material))?;
    Some(Arrival::new([men + 1, enemies], [left, enemy_hand]))
}

pub fn movement(rules: MorrisRules, material: Material) -> Option<Arrival> {
    let moves = has_room(material) && material.men()[0] > 0 && rules.may_move(material.in_hand()[0]);
    moves.then(|| Arrival::new(material.men(), material.in_hand()))
}

/// The classes that a placement or a removal leads to.
pub fn exits(rules: MorrisRules, material: Material) -> Vec<Material> {
    // A man that slides leaves one of the lines through its new point.
    let [placing, sliding] = match rules.removals() {
        Removals::One => [1, 1],
        _ if rules.diagonals() => [3, 2],
        _ => [2, 1],
    };
    let placed = placement(material).into_iter();
    let placed =
        placed.flat_map(|arrival| [arrival.quiet].into_iter().chain(arrival.after_removals(placing)));
    placed
        .chain(movement(rules, material).into_iter().flat_map(|arrival| arrival.after_removals(sliding)))
        .collect()
}
