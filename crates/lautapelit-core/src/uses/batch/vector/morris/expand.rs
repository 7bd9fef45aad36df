//! Building the successors of a vector of morris positions.

use super::block::{Block, hand, slide_starts};
use crate::games::morris::mills::Lines;
use crate::games::morris::scan::Targets;
use crate::games::morris::side;
use crate::ground::cpu::MOST_LANES;
use crate::ground::cpu::lanes::Lanes;
use crate::uses::batch::positions::Positions;
use crate::uses::batch::vector::loops::for_each_bit;

impl<V: Lanes<Word = u32>> Block<V> {
    /// `start` is the row that its tags count from. See `Task::Expand` for `replies`.
    #[inline(always)]
    pub fn expand(&self, start: usize, into: &mut Positions<u32>, replies: Option<&mut u64>) {
        let tag = self.position.successor_tag(start);
        if self.places.any() {
            let mut targets = self.only(self.places).placements();
            if let Some(replies) = replies.filter(|_| !self.scan.rules.move_while_placing()) {
                let quiet = targets.quiet() & !(self.position.enemy & V::splat(side::HAND.into())).is_empty();
                *replies += sum(self.placements_after(quiet));
                targets.all = targets.all ^ quiet;
            }
            self.expand_way(
                targets,
                tag,
                into,
                #[inline(always)]
                |_| hand(),
            );
        }
        if self.slides.any() {
            let [a, b, c, d] = self.only(self.slides).slides();
            self.expand_way(
                a,
                tag,
                into,
                #[inline(always)]
                |to| slide_starts(to)[0],
            );
            self.expand_way(
                b,
                tag,
                into,
                #[inline(always)]
                |to| slide_starts(to)[1],
            );
            self.expand_way(
                c,
                tag,
                into,
                #[inline(always)]
                |to| slide_starts(to)[2],
            );
            self.expand_way(
                d,
                tag,
                into,
                #[inline(always)]
                |to| slide_starts(to)[3],
            );
        }
        for_each_bit!(man, _ in self.scan.men & self.flies => {
            self.expand_way(self.only(!man.is_empty()).flights(man), tag, into, #[inline(always)] |_| man)
        });
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn expand_way(&self, targets: Targets<V>, tag: V, into: &mut Positions<u32>, start_of: impl Fn(V) -> V) {
        let (own, enemy, room) = (self.position.own, self.position.enemy, u32::BITS as usize * V::LANES);
        // With no enemy on the board a mill removes nothing, and is as any quiet move.
        let closing = targets.closing & !self.scan.enemies.is_empty();
        let mut out = into.appender(room);
        for_each_bit!(to, lanes in targets.all ^ closing => out.push(lanes, [enemy, own.sub(start_of(to)) | to, tag]));
        drop(out);
        for_each_bit!(to, _ in closing => {
            let (mut out, moved) = (into.appender(room), own.sub(start_of(to)) | to);
            for_each_bit!(victim, lanes in self.scan.victims() & !to.is_empty() => out.push(lanes, [self.without(victim), moved, tag]))
        });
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

#[inline(always)]
fn sum<V: Lanes>(numbers: V) -> u64 {
    let mut lanes = [0; MOST_LANES];
    numbers.store_narrow(&mut lanes);
    lanes.iter().sum::<u32>().into()
}
