//! Counting men's captures of up to three jumps without following them one by one.
//!
//! So short a chain cannot come back to its start or to a piece that it has jumped, except by turning
//! straight back. Where a man can jump next then depends only on its square and on how it got there, and
//! all the paths of one length advance together as four sets, one for each direction of the last jump.

use super::captures::SHORTEST_RING;
use super::scan::{Field, Scan};
use crate::ground::bits::Bits;
use crate::ground::layout::chequered::{Direction, Layout, each_direction, union};
use crate::vocabulary::variant::draughts_rules::CapturePriority;

pub struct ShortChains<B> {
    /// The legal captures, unless `needs_search` has a one.
    pub count: B,
    /// Not empty if some capture may be longer than these sets can tell.
    pub needs_search: B,
}

/// The bits that two or more of the sets have.
#[inline(always)]
fn shared<B: Bits>([a, b, c, d]: [B; 4]) -> B {
    (a & b) | (c & d) | ((a | b) & (c | d))
}

/// The union of the sets of the three directions that do not turn straight back from `way`.
#[inline(always)]
fn unless_back<B: Bits>(sets: [B; 4], way: Direction) -> B {
    sets[way as usize] | sets[way as usize ^ 1] | sets[way as usize ^ 3]
}

impl<L: Layout, B: Bits> Scan<L, B> {
    /// Looks at men alone: the caller must rule out a capture by a king.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn short_chains(&self) -> ShortChains<B> {
        let (field, jumpable, none) = (self.field, self.jumpable_by_men(), B::splat(0));
        let (rules, priority) = (field.rules, field.rules.capture_priority());
        let launches = field.launches(jumpable);
        let onward = each_direction!(way => unless_back(launches, way));

        let mut landed = each_direction!(way => L::shift(self.victims[way as usize], way, 1));
        let (mut count, mut needs_search, mut ever_landed) = (none, none, [none; 4]);
        for jumps in 1..SHORTEST_RING {
            let going = each_direction!(way => landed[way as usize] & onward[way as usize]);
            let [a, b, c, d] = each_direction!(way => (landed[way as usize] ^ going[way as usize]).ones());
            let ended = a.add(b).add(c.add(d));
            count = match priority {
                CapturePriority::Free | CapturePriority::KingFirst => count.add(ended),
                _ => ended.or_if_empty(count),
            };
            ever_landed = each_direction!(way => ever_landed[way as usize] | landed[way as usize]);
            if jumps + 1 < SHORTEST_RING {
                // One bit cannot stand for two paths.
                needs_search = needs_search | shared(going);
                landed = each_direction!(way => L::shift(unless_back(going, way) & launches[way as usize], way, 2));
            }
        }

        // What may come next is judged with every capturing man lifted, since any one of them has left.
        let lifted = Field::<L, B>::new(rules, field.free | (self.men & union(launches)), field.white);
        if union(landed).any() {
            let launches = lifted.launches(jumpable);
            needs_search = needs_search
                | union(each_direction!(way => landed[way as usize] & unless_back(launches, way)));
        }
        if rules.crown_in_passing() && (union(ever_landed) & field.crowning_row()).any() {
            // A new king can only turn along the other diagonal.
            let crowned = each_direction!(way => ever_landed[way as usize ^ 3] & field.crowning_row());
            needs_search = needs_search
                | union(
                    each_direction!(way => lifted.victim_of_king(crowned[way as usize], self.jumpable, way)),
                );
        }
        if priority.counts_kings() {
            let jumped = each_direction!(way => L::shift(ever_landed[way as usize], way.opposite(), 1));
            needs_search = needs_search | (union(jumped) & self.enemy_kings);
        }
        ShortChains { count, needs_search }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_bit_is_shared_if_two_sets_have_it() {
        for sets in 0..16_u32 {
            let expected = u32::from(sets.count_ones() >= 2);
            assert_eq!(super::shared([0, 1, 2, 3].map(|set| sets >> set & 1)), expected, "{sets:04b}");
        }
    }
}
