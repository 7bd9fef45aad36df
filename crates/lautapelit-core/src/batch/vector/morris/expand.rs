//! Building the successors of a vector of morris positions.

use super::block::{Block, hand, slide_starts};
use crate::Removals;
use crate::batch::positions::Positions;
use crate::batch::vector::loops::for_each_bit;
use crate::cpu::lanes::Lanes;
use crate::morris::mills::Lines;
use crate::morris::scan::Targets;
use crate::morris::side;

/// Where the man of a move comes from.
#[derive(Clone, Copy)]
enum Start<V> {
    Hand,
    /// By one of the ways of `Scan::slides`.
    Slide(usize),
    Flight(V),
}

impl<V: Lanes> Start<V> {
    /// The side's word after the man has gone to `to`.
    #[inline(always)]
    fn moved(self, own: V, to: V) -> V {
        to | own.sub(match self {
            Self::Hand => hand(),
            Self::Slide(way) => slide_starts(to)[way],
            Self::Flight(man) => man,
        })
    }
}

/// The most placements, slides and flights of one position, leaving out the choice of a man to remove.
const MOST_MOVES: usize = 24 + 4 * 24 + 12 * 12;

impl<V: Lanes<Word = u32>> Block<V> {
    /// `start` is the row that its tags count from. See `Task::Expand` for `replies`.
    #[inline(always)]
    pub fn expand(&self, start: usize, into: &mut Positions<u32>, replies: Option<&mut u64>) {
        let (own, enemy, tag) = (self.position.own, self.position.enemy, self.position.successor_tag(start));
        let mut placements = self.only(self.places).placements();
        let sets_can_tell =
            !self.scan.rules.move_while_placing() && self.scan.rules.removals() == Removals::One;
        if let Some(replies) = replies.filter(|_| sets_can_tell && self.places.any()) {
            let quiet = placements.quiet() & !(enemy & V::splat(side::HAND.into())).is_empty();
            *replies += self.placements_after(quiet).sum();
            placements.all = placements.all ^ quiet;
        }

        // With no enemy on the board a mill removes nothing, and is as any quiet move.
        let (removes, mut removing) = (!self.scan.enemies.is_empty(), V::splat(0));
        let mut out = into.appender(MOST_MOVES * V::LANES);
        self.for_each_way(placements, #[inline(always)] |targets, start| {
            let closing = targets.closing & removes;
            for_each_bit!(to, lanes in targets.all ^ closing => out.push(lanes, [enemy, start.moved(own, to), tag]));
            removing = removing | closing;
        });
        drop(out);
        if removing.any() {
            let victims = self.scan.victims();
            self.for_each_way(placements, #[inline(always)] |targets, start| {
                for_each_bit!(to, _ in targets.closing & removes => {
                    let (mut out, moved) = (into.appender(24 * V::LANES), start.moved(own, to));
                    for_each_bit!(victim, lanes in victims & !to.is_empty() => out.push(lanes, [self.without(victim), moved, tag]))
                });
            });
        }
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn for_each_way(&self, placements: Targets<V>, mut visit: impl FnMut(Targets<V>, Start<V>)) {
        visit(placements, Start::Hand);
        if self.slides.any() {
            let [a, b, c, d] = self.only(self.slides).slides();
            visit(a, Start::Slide(0));
            visit(b, Start::Slide(1));
            visit(c, Start::Slide(2));
            visit(d, Start::Slide(3));
        }
        for_each_bit!(man, _ in self.scan.men & self.flies => visit(self.only(!man.is_empty()).flights(man), Start::Flight(man)));
    }

    /// The enemy's placements after a man is placed on each of `points`, added up. None of them may close a mill.
    ///
    /// Such a man takes one free point, which may be one that would have closed an enemy mill, and he is one more
    /// man that a mill can remove. Nothing else changes.
    #[inline(always)]
    fn placements_after(&self, points: V) -> V {
        let scan = &self.scan;
        let closing = scan.free & Lines::of(scan.enemies, scan.rules).any();
        let removable = if scan.rules.protect_mills() { scan.men & !scan.lines.any() } else { scan.men };
        let (placed, others) = (points.ones(), scan.free ^ scan.free.lowest());
        let mills = placed.mul(closing.ones()).sub((points & closing).ones());
        placed.mul(others.ones()).add(mills.mul(removable.ones()))
    }
}
