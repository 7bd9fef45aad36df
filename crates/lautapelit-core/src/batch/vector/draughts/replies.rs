//! Counting the replies to a position's steps as sets, without building the positions between.
//!
//! After a step that leaves the enemy no capture, his replies are the steps that he has now, less those onto the
//! square that it fills, plus those onto the square that it leaves.

use crate::batch::row::Row;
use crate::board::direction::{Direction, Lines, each_direction};
use crate::board::layout::chequered::{Layout, union};
use crate::cpu::lanes::Lanes;
use crate::draughts::scan::{Field, Scan};
use crate::rules::variant::choices::Goal;

pub struct Replies<V> {
    /// The replies to the steps that give the enemy no capture, added up.
    pub count: V,
    /// The other steps, by axis and southern end.
    pub left_over: [V; 2],
}

/// The squares on which the enemy's men would jump a piece, and those behind the own pieces that they would jump if
/// the square were free.
#[inline(always)]
fn threats<L: Layout, V: Lanes>(lines: Lines, field: Field<L, V>, Row { own, enemy, .. }: Row<V>) -> [V; 2] {
    let attacked = Field::<L, V>::new(field.rules, V::splat(L::ALL), !field.white).victims_of_men(
        lines,
        enemy,
        V::splat(if lines == Lines::Diagonal { L::INNER } else { L::ALL }),
    );
    [
        union(
            each_direction!(way in lines => attacked[way.place()] & L::shift(field.free, way.opposite(), 1)),
        ),
        union(each_direction!(way in lines => L::shift(attacked[way.place()] & own, way, 1))),
    ]
}

/// `steps` are the men's, by axis and southern end.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn count<L: Layout, V: Lanes>(position: Row<V>, scan: &Scan<L, V>, steps: [V; 2]) -> Replies<V> {
    let (Row { own, enemy, .. }, Field { rules, free, white, .. }, none) =
        (position, scan.field, V::splat(0));

    let [mut exposed, mut shielding] = threats::<L, V>(Lines::Diagonal, scan.field, position);
    if scan.field.is_orthogonal() {
        let along_ranks_and_files = threats::<L, V>(Lines::Orthogonal, scan.field, position);
        (exposed, shielding) = (exposed | along_ranks_and_files[0], shielding | along_ranks_and_files[1]);
    }
    // A step that crowns may end the game.
    let decisive = if rules.goal() == Goal::Breakthrough { scan.field.crowning_row() } else { none };
    // A threat that stands already, or a king, is more than these sets can tell.
    let unknown = (exposed & own) | scan.enemy_kings;

    let [north_east, north_west, south_west, south_east] = each_direction!(way => L::step(enemy, way));
    let ahead_of_enemy = [white.blend(south_west, north_east), white.blend(south_east, north_west)];

    let (mut safe, mut ends) = ([none; 2], [none; 2]);
    for north in [Direction::NorthEast, Direction::NorthWest] {
        let axis = north.axis();
        // A man that steps straight up to an enemy leaves the square behind him free.
        let risky = (shielding & own) | ((exposed | ahead_of_enemy[axis] | decisive) & free);
        safe[axis] = (steps[axis] & !(risky | L::shift(risky, north.opposite(), 1))).unless(unknown);
        ends[axis] = safe[axis] | L::shift(safe[axis], north, 1);
    }

    // No enemy man stands ahead of a safe step on its own axis, so only the other axis changes.
    let changed = (ends[0] & ahead_of_enemy[1]) | (ends[1] & ahead_of_enemy[0]);
    let unchanged =
        V::total_ones(safe).mul(V::total_ones([ahead_of_enemy[0] & free, ahead_of_enemy[1] & free]));
    Replies {
        count: unchanged.add((changed & own).ones()).sub((changed & free).ones()),
        left_over: [steps[0] ^ safe[0], steps[1] ^ safe[1]],
    }
}
