//! The moves that need no search: steps, slides and single jumps.

use crate::DraughtsRules;
use crate::batch::row::Row;
use crate::board::direction::Direction::{NorthEast, NorthWest, SouthEast, SouthWest};
use crate::board::layout::chequered::Layout;
use crate::cpu::bits::Bits;
use crate::cpu::lanes::Lanes;
use crate::draughts::scan::Scan;

impl<V: Lanes> Row<V> {
    #[inline(always)]
    pub(crate) fn scan<L: Layout>(&self, rules: DraughtsRules) -> Scan<L, V> {
        Scan::new(rules, self.own, self.enemy, self.kings, self.white())
    }

    /// The rows after a man has gone between `ends`, and has captured `victim` if that is not empty.
    #[inline(always)]
    pub(super) fn after_man(&self, ends: V, victim: V, crowning_row: V, tag: V) -> Self {
        Self {
            own: self.enemy & !victim,
            enemy: self.own ^ ends,
            tag,
            kings: (self.kings & !victim) | (ends & crowning_row),
        }
    }

    /// The rows after a king has slid between `ends`.
    #[inline(always)]
    pub(super) fn after_slide(&self, ends: V, tag: V) -> Self {
        Self { own: self.enemy, enemy: self.own ^ ends, tag, kings: self.kings ^ ends }
    }
}

/// Not empty in the lanes whose captures must be followed jump by jump.
#[inline(always)]
pub fn chains<L: Layout, V: Bits>(scan: &Scan<L, V>) -> V {
    scan.victims_of_kings() | scan.complications()
}

/// The number of simple moves: the two sets of the men's, and the slides of `kings`.
#[inline(always)]
pub fn count<L: Layout, V: Bits>(scan: &Scan<L, V>, of_men: [V; 2], kings: V) -> V {
    let count = V::total_ones(of_men);
    // Slides in opposite directions can end on one square, so each direction is counted apart.
    if kings.any() { count.add(V::total_ones(scan.field.slides(kings))) } else { count }
}

/// The squares north of some, of which the first set goes along the a1 diagonal and the second across it.
#[inline(always)]
pub fn north_of<L: Layout, V: Bits>([along, across]: [V; 2]) -> V {
    L::shift(along, NorthEast, 1) | L::shift(across, NorthWest, 1)
}

#[inline(always)]
pub fn south_of<L: Layout, V: Bits>([along, across]: [V; 2]) -> V {
    L::shift(along, SouthWest, 1) | L::shift(across, SouthEast, 1)
}

/// The two ends of a man's jump over a victim, which is given by its axis.
#[inline(always)]
pub fn jump_ends<L: Layout, V: Bits>(victim: [V; 2]) -> V {
    north_of::<L, V>(victim) | south_of::<L, V>(victim)
}
