//! Playing a chosen move in each of a vector of morris positions, counted in the scalar generator's order.

use super::block::{Block, hand, slide_starts};
use crate::batch::row::Row;
use crate::batch::vector::picker::Picker;
use crate::cpu::lanes::Lanes;
use crate::morris::scan::Targets;

impl<V: Lanes<Word = u32>> Block<V> {
    /// The rows after each lane's chosen move.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn after_chosen(&self, mut picker: Picker<V>) -> Row<V> {
        let victims = self.scan.victims();
        let choices = victims.ones().or_if_empty(V::splat(1));
        let none = V::splat(0);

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

        // Divides the index by the choices of victim. Few moves close a mill, so subtracting is quick.
        let Picker { mut set, mut index, .. } = picker;
        loop {
            let later = closes & !index.below(choices);
            if !later.any() {
                break;
            }
            (set, index) = (set ^ (set.lowest() & later), index.sub(choices & later));
        }
        let picked = closes.blend(victims, set).nth(index);
        let to = closes.blend(set.lowest(), picked);

        let (mut from, slid_from) = (hand::<V>() & places, slide_starts(to));
        for way in 0..4 {
            from = from | (takes_way[way] & self.flies.blend(flyers[way], slid_from[way]));
        }
        let (over, Row { own, enemy, tag, kings }) = (to.is_empty(), self.position);
        Row {
            own: over.blend(own, self.without(picked & closes)),
            enemy: over.blend(enemy, own.sub(from) | to),
            tag: tag ^ (V::splat(1) & !over),
            kings,
        }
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
