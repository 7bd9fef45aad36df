//! Counting men's captures of up to three jumps without following them one by one.
//!
//! So short a chain cannot come back to its start or to a piece that it has jumped, except by turning
//! straight back. Where a man can jump next then depends only on its square and on how it got there, and
//! all the paths of one length advance together as four sets, one for each direction of the last jump.

use super::scan::Scan;
use crate::board::direction::{Lines, each_direction};
use crate::board::layout::chequered::{Layout, union};
use crate::cpu::bits::Bits;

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

/// The bits that three or more of the sets have.
#[inline(always)]
fn shared_by_three<B: Bits>([a, b, c, d]: [B; 4]) -> B {
    (a & b & (c | d)) | (c & d & (a | b))
}

/// The squares that jump on, by direction: those of `landed` among `launches`, unless they would turn straight back.
#[inline(always)]
fn going_on<B: Bits>(landed: [B; 4], launches: [B; 4]) -> [B; 4] {
    let anywhere = union(landed);
    each_direction!(way => anywhere & !landed[way.opposite() as usize] & launches[way as usize])
}

/// Each of four sets, moved some steps in its own direction.
#[inline(always)]
fn advance<L: Layout, B: Bits>(lines: Lines, sets: [B; 4], steps: u32) -> [B; 4] {
    each_direction!(way in lines => L::shift(sets[way.place()], way, steps))
}

/// Those of `landed` that can jump on: by `launches` along the same lines unless that is straight back, or by `others`.
#[inline(always)]
fn turning<B: Bits>(landed: [B; 4], launches: [B; 4], others: B) -> B {
    let [along, across] = [launches[0] | launches[2] | others, launches[1] | launches[3] | others];
    union(
        each_direction!(way => landed[way.place()] & (launches[way.place()] | if way.axis() == 0 { across } else { along })),
    )
}

impl<L: Layout, B: Bits> Scan<L, B> {
    /// Looks at men alone: the caller must rule out a capture by a king.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn short_chains(&self) -> ShortChains<B> {
        if const { L::SIZE > 8 } && self.field.is_orthogonal() {
            return self.double_jumps();
        }
        let (field, jumpable, rules) = (self.field, self.jumpable_by_men(), self.field.rules);
        let launches = field.launches(Lines::Diagonal, jumpable);

        let after_one = each_direction!(way => L::shift(self.victims[way as usize], way, 1));
        // The man's own square is not free in `launches`, so no second jump turns back.
        let second = each_direction!(way => union(after_one) & launches[way as usize]);
        let after_two = each_direction!(way => L::shift(second[way as usize], way, 2));
        let third = going_on(after_two, launches);
        let after_three = each_direction!(way => L::shift(third[way as usize], way, 2));

        // One bit cannot stand for two paths that go on, nor a count of forks for one that goes three ways.
        let mut needs_search = (shared(after_one) & union(second)) | (shared(after_two) & union(launches));
        needs_search = needs_search | shared_by_three(second) | shared_by_three(third);

        // What may come next is judged with every capturing man lifted, since any one of them has left.
        let lifted = field.with_free(self.men & union(launches));
        if union(third).any() {
            let onward = lifted.launches(Lines::Diagonal, jumpable);
            needs_search =
                needs_search | union(going_on(after_three, onward)) | (shared(after_three) & union(onward));
        }
        let landed = each_direction!(way => after_one[way as usize] | after_two[way as usize] | after_three[way as usize]);
        if rules.crown_in_passing() && (union(landed) & field.crowning_row()).any() {
            if rules.remove_at_once() {
                needs_search = needs_search | (union(landed) & field.crowning_row());
            }
            // Otherwise a new king can only turn along the other diagonal.
            let crowned = each_direction!(way => landed[way as usize ^ 3] & field.crowning_row());
            needs_search = needs_search
                | union(
                    each_direction!(way => lifted.victim_of_king(crowned[way as usize], self.jumpable, way)),
                );
        }
        if rules.capture_priority().counts_kings() {
            let jumped = each_direction!(way => L::shift(landed[way as usize], way.opposite(), 1));
            needs_search = needs_search | (union(jumped) & self.enemy_kings);
        }

        let [along, across] = self.victims_by_axis();
        let count = if rules.capture_priority().counts_pieces() {
            // Only the longest count: one path from each square that jumps last, and another where it forks.
            let paths = union(third).or_if_empty(union(second));
            let forks = shared(third) | shared(second).unless(union(third));
            B::total_ones([paths.or_if_empty(along), forks | across.unless(paths)])
        } else {
            // Each first jump begins a path, and each fork adds one.
            B::total_ones([along, across, shared(second), shared(third)])
        };
        ShortChains { count, needs_search }
    }

    /// The same in eight directions, where three jumps can make a ring, and so only two are counted.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn double_jumps(&self) -> ShortChains<B> {
        use Lines::{Diagonal, Orthogonal};

        let (field, jumpable, first) = (self.field, self.jumpable, [self.victims, self.orthogonal_victims()]);
        let launches = [field.launches(Diagonal, jumpable), field.launches(Orthogonal, jumpable)];
        let after_one = [advance::<L, B>(Diagonal, first[0], 1), advance::<L, B>(Orthogonal, first[1], 1)];
        let landed = union(after_one[0]) | union(after_one[1]);
        let second = [
            each_direction!(way => landed & launches[0][way.place()]),
            each_direction!(way => landed & launches[1][way.place()]),
        ];
        let goes_on = union(second[0]) | union(second[1]);
        let after_two = [advance::<L, B>(Diagonal, second[0], 2), advance::<L, B>(Orthogonal, second[1], 2)];

        let is_shared =
            shared(after_one[0]) | shared(after_one[1]) | (union(after_one[0]) & union(after_one[1]));
        let lifted = field.with_free(self.jumpers());
        let onward = [lifted.launches(Diagonal, jumpable), lifted.launches(Orthogonal, jumpable)];
        let third = turning(after_two[0], onward[0], union(onward[1]))
            | turning(after_two[1], onward[1], union(onward[0]));
        let mut needs_search = (is_shared & goes_on) | third;
        if self.enemy_kings.any() {
            let jumped_second = union(advance::<L, B>(Diagonal, second[0], 1))
                | union(advance::<L, B>(Orthogonal, second[1], 1));
            needs_search =
                needs_search | (self.enemy_kings & (union(first[0]) | union(first[1]) | jumped_second));
        }

        let ([a, b, c, d], [e, f, g, h]) = (first[0], first[1]);
        let singles = B::total_ones([a | c, b | d, e | g, f | h]);
        let ([a, b, c, d], [e, f, g, h]) = (second[0], second[1]);
        ShortChains { count: B::total_ones([a, b, c, d, e, f, g, h]).or_if_empty(singles), needs_search }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_bit_is_shared_if_two_sets_have_it() {
        for sets in 0..16_u32 {
            let expected = u32::from(sets.count_ones() >= 2);
            let bits = [0, 1, 2, 3].map(|set| sets >> set & 1);
            assert_eq!(super::shared(bits), expected, "{sets:04b}");
            assert_eq!(super::shared_by_three(bits), u32::from(sets.count_ones() >= 3), "{sets:04b}");
        }
    }
}
