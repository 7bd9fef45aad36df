//! Where men make mills, for whole sets of men at once.

use crate::MorrisRules;
use crate::board::layout::rings::{ALL, CORNERS, MIDPOINTS, anticlockwise, clockwise};
use crate::cpu::bits::Bits;

/// The points that are joined to another ring.
#[inline(always)]
pub fn spokes<B: Bits>(rules: MorrisRules) -> B {
    B::splat(if rules.diagonals() { ALL } else { MIDPOINTS })
}

/// The points whose line has men on both its other points, by where those two lie.
#[derive(Clone, Copy)]
pub struct Lines<B> {
    /// Corners, with the men clockwise of them.
    pub ahead: B,
    /// Corners, with the men anticlockwise of them.
    pub behind: B,
    /// Midpoints, with the men on their corners.
    pub between: B,
    /// With the men on the other rings.
    pub across: B,
}

impl<B: Bits> Lines<B> {
    #[inline(always)]
    pub fn of(men: B, rules: MorrisRules) -> Self {
        let (after_man, before_man) = (men.shift_up(1), anticlockwise(men));
        let next_ring = men.shift_up(8) | men.shift_down(16);
        let last_ring = men.shift_up(16) | men.shift_down(8);
        Self {
            ahead: (men & before_man).shift_down(1) & B::splat(CORNERS),
            behind: clockwise(men & after_man) & B::splat(CORNERS),
            between: after_man & before_man & B::splat(MIDPOINTS),
            across: next_ring & last_ring & spokes(rules),
        }
    }

    #[inline(always)]
    pub fn on_ring(self) -> B {
        self.ahead | self.behind | self.between
    }

    #[inline(always)]
    pub fn any(self) -> B {
        self.on_ring() | self.across
    }
}
