//! The morris kernels.

use super::{Picker, for_each_bit, load_choices};
use crate::games::morris::scan::{Scan, Targets};
use crate::games::morris::side;
use crate::ground::cpu::lanes::{Kernel, Lanes, Vectors};
use crate::ground::layout::rings::{anticlockwise, clockwise};
use crate::uses::batch::rows::{Positions, child_tags};
use crate::uses::batch::task::Task;
use crate::vocabulary::variant::morris_rules::MorrisRules;

pub struct Work<'a> {
    pub rules: MorrisRules,
    pub positions: &'a mut Positions<u32>,
    pub task: Task<'a, Positions<u32>>,
}

impl Kernel for Work<'_> {
    #[inline(always)]
    fn run<V: Vectors>(self) {
        let (Self { rules, positions, task }, lanes) = (self, V::Narrow::LANES);
        let len = positions.len();
        match task {
            Task::Count { counts } => {
                for row in (0..len).step_by(lanes) {
                    Block::<V::Narrow>::new(rules, positions.load(row, len))
                        .count()
                        .store_narrow(&mut counts[row..]);
                }
            }
            Task::Expand { range, into } => {
                for row in range.clone().step_by(lanes) {
                    Block::<V::Narrow>::new(rules, positions.load(row, range.end)).expand(row, into);
                }
            }
            Task::Step { choices, counts } => {
                for row in (0..len).step_by(lanes) {
                    let block = Block::<V::Narrow>::new(rules, positions.load(row, len));
                    let count = block.count();
                    count.store_narrow(&mut counts[row..]);
                    positions
                        .store(row, block.step(load_choices::<V::Narrow>(&choices[row..]).share_of(count)));
                }
            }
        }
    }
}

/// A vector of positions, with masks of what each may do.
struct Block<V> {
    own: V,
    enemy: V,
    tags: V,
    scan: Scan<V>,
    places: V,
    slides: V,
    flies: V,
}

impl<V: Lanes<Word = u32>> Block<V> {
    #[inline(always)]
    fn new(rules: MorrisRules, [own, enemy, tags, _]: [V; 4]) -> Self {
        let too_few = V::splat(u64::from(side::FEWEST << side::TOTAL_SHIFT) - 1);
        let playing = too_few.below(own) & too_few.below(enemy);
        let placed = (own & V::splat(side::HAND.into())).is_empty();
        let moves = if rules.move_while_placing() { playing } else { playing & placed };
        let last_three = own.shift_down(side::TOTAL_SHIFT).equals(V::splat(side::FEWEST.into()));
        let flies = if rules.flying() { moves & last_three } else { V::splat(0) };
        let scan = Scan::new(rules, own, enemy);
        Self { own, enemy, tags, scan, places: playing & !placed, slides: moves & !flies, flies }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(&self) -> V {
        let placements = self.scan.placements();
        let (free, mills) = (placements.all.ones(), placements.closing.ones());
        let (mut targets, mut closing) = (free & self.places, mills & self.places);
        if self.slides.any() {
            for way in &self.only(self.slides).slides() {
                (targets, closing) = (targets.add(way.all.ones()), closing.add(way.closing.ones()));
            }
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
    fn only(&self, lanes: V) -> Scan<V> {
        Scan { free: self.scan.free & lanes, ..self.scan }
    }

    #[inline(always)]
    fn expand(&self, row: usize, into: &mut Positions<u32>) {
        let tags = child_tags(row, self.tags);
        if self.places.any() {
            self.expand_way(
                self.only(self.places).placements(),
                tags,
                into,
                #[inline(always)]
                |_| hand(),
            );
        }
        if self.slides.any() {
            let [a, b, c, d] = self.only(self.slides).slides();
            self.expand_way(
                a,
                tags,
                into,
                #[inline(always)]
                |to| slide_starts(to)[0],
            );
            self.expand_way(
                b,
                tags,
                into,
                #[inline(always)]
                |to| slide_starts(to)[1],
            );
            self.expand_way(
                c,
                tags,
                into,
                #[inline(always)]
                |to| slide_starts(to)[2],
            );
            self.expand_way(
                d,
                tags,
                into,
                #[inline(always)]
                |to| slide_starts(to)[3],
            );
        }
        for_each_bit!(man in self.scan.men & self.flies => {
            self.expand_way(self.only(!man.is_empty()).flights(man), tags, into, #[inline(always)] |_| man)
        });
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn expand_way(&self, targets: Targets<V>, tags: V, into: &mut Positions<u32>, start_of: impl Fn(V) -> V) {
        // With no enemy on the board a mill removes nothing, and is as any quiet move.
        let closing = targets.closing & !self.scan.enemies.is_empty();
        for_each_bit!(to in targets.all ^ closing => into.push(to, [self.enemy, self.own.sub(start_of(to)) | to, tags]));
        for_each_bit!(to in closing => {
            let moved = self.own.sub(start_of(to)) | to;
            for_each_bit!(victim in self.scan.victims() & !to.is_empty() => into.push(victim, [self.without(victim), moved, tags]))
        });
    }

    /// The enemy's word after losing `victim`, which may be no man.
    #[inline(always)]
    fn without(&self, victim: V) -> V {
        (self.enemy ^ victim).sub(V::splat(1 << side::TOTAL_SHIFT) & !victim.is_empty())
    }

    /// The rows after each lane's nth move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn step(&self, n: V) -> [V; 3] {
        let victims = self.scan.victims();
        let choices = victims.ones().or_if_empty(V::splat(1));
        let (mut picker, none) = (Picker::new(n), V::splat(0));

        let placements = self.only(self.places).placements();
        let places_quietly = picker.offer(placements.quiet(), placements.quiet().ones());
        let mut closes = picker.offer(placements.closing, placements.closing.ones().mul(choices));
        let places = places_quietly | closes;

        let (ways, flyers) = self.movements();
        let mut takes_way = [none; 4];
        for (way, taken) in ways.iter().zip(&mut takes_way) {
            *taken = picker.offer(way.quiet(), way.quiet().ones());
        }
        for (way, taken) in ways.iter().zip(&mut takes_way) {
            let closes_here = picker.offer(way.closing, way.closing.ones().mul(choices));
            (*taken, closes) = (*taken | closes_here, closes | closes_here);
        }

        // Divides the place by the choices of victim. Few moves close a mill, so subtracting is quick.
        let Picker { mut set, mut place, .. } = picker;
        loop {
            let later = closes & !place.below(choices);
            if !later.any() {
                break;
            }
            (set, place) = (set ^ (set.lowest() & later), place.sub(choices & later));
        }
        let picked = closes.blend(victims, set).nth(place);
        let to = closes.blend(set.lowest(), picked);

        let (mut from, slid_from) = (hand::<V>() & places, slide_starts(to));
        for way in 0..4 {
            from = from | (takes_way[way] & self.flies.blend(flyers[way], slid_from[way]));
        }
        let over = to.is_empty();
        [
            over.blend(self.own, self.without(picked & closes)),
            over.blend(self.enemy, self.own.sub(from) | to),
            self.tags ^ (V::splat(1) & !over),
        ]
    }

    /// The ways to move a man in each lane, and for lanes that fly, the man of each way.
    #[inline(always)]
    fn movements(&self) -> ([Targets<V>; 4], [V; 4]) {
        let (mut ways, mut flyers) = (self.only(self.slides).slides(), [V::splat(0); 4]);
        let mut men = self.scan.men & self.flies;
        if men.any() {
            for (way, man) in ways.iter_mut().zip(&mut flyers) {
                *man = men.lowest();
                men = men ^ *man;
                let flights = self.only(!man.is_empty()).flights(*man);
                *way = Targets { all: way.all | flights.all, closing: way.closing | flights.closing };
            }
        }
        (ways, flyers)
    }
}

/// What a placement takes from its side's word.
#[inline(always)]
fn hand<V: Lanes>() -> V {
    V::splat(1 << side::HAND_SHIFT)
}

/// Where a slide to `to` starts, for each of the ways of [`Scan::slides`].
#[inline(always)]
fn slide_starts<V: Lanes>(to: V) -> [V; 4] {
    [anticlockwise(to), clockwise(to), to.shift_down(8), to.shift_up(8)]
}
