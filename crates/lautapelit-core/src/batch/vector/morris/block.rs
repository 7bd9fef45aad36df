//! A vector of morris positions, and its number of moves.

use crate::MorrisRules;
use crate::batch::row::Row;
use crate::board::layout::rings::{anticlockwise, clockwise};
use crate::cpu::lanes::Lanes;
use crate::morris::scan::Scan;
use crate::morris::side;

/// A vector of positions, with masks of what each may do.
pub struct Block<V> {
    pub position: Row<V>,
    pub scan: Scan<V>,
    pub places: V,
    pub slides: V,
    pub flies: V,
}

impl<V: Lanes<Word = u32>> Block<V> {
    #[inline(always)]
    pub fn new(rules: MorrisRules, position: Row<V>) -> Self {
        let Row { own, enemy, .. } = position;
        let too_few = V::splat(u64::from(side::FEWEST << side::TOTAL_SHIFT) - 1);
        let playing = too_few.below(own) & too_few.below(enemy);
        let placed = (own & V::splat(side::HAND.into())).is_empty();
        let moves = if rules.move_while_placing() { playing } else { playing & placed };
        let last_three = own.shift_down(side::TOTAL_SHIFT).equals(V::splat(side::FEWEST.into()));
        let flies = if rules.flying() { moves & last_three } else { V::splat(0) };
        let scan = Scan::new(rules, own, enemy);
        Self { position, scan, places: playing & !placed, slides: moves & !flies, flies }
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn count(&self) -> V {
        let placements = self.scan.placements();
        let (free, mills) = (placements.all.ones(), placements.closing.ones());
        let (mut targets, mut closing) = (free & self.places, mills & self.places);
        if self.slides.any() {
            let [a, b, c, d] = self.only(self.slides).slides();
            targets = targets.add(V::total_ones([a.all, b.all, c.all, d.all]));
            closing = closing.add(V::total_ones([a.closing, b.closing, c.closing, d.closing]));
        }
        if self.flies.any() {
            let men = self.scan.men.ones() & self.flies;
            targets = targets.add(men.mul(free));
            closing = closing.add(mills & men.equals(V::splat(side::FEWEST.into())));
        }
        if !closing.any() {
            return targets;
        }
        let victims = self.scan.victims();
        targets.add(closing.mul((victims ^ victims.lowest()).ones()))
    }

    /// The scan with no free point outside some lanes.
    #[inline(always)]
    pub fn only(&self, lanes: V) -> Scan<V> {
        Scan { free: self.scan.free & lanes, ..self.scan }
    }

    /// The enemy's word after losing `victim`, which may be no man.
    #[inline(always)]
    pub fn without(&self, victim: V) -> V {
        (self.position.enemy ^ victim).sub(V::splat(1 << side::TOTAL_SHIFT) & !victim.is_empty())
    }
}

/// What a placement takes from its side's word.
#[inline(always)]
pub fn hand<V: Lanes>() -> V {
    V::splat(1 << side::HAND_SHIFT)
}

/// Where a slide to `to` starts, for each of the ways of [`Scan::slides`].
#[inline(always)]
pub fn slide_starts<V: Lanes>(to: V) -> [V; 4] {
    [anticlockwise(to), clockwise(to), to.shift_down(8), to.shift_up(8)]
}
