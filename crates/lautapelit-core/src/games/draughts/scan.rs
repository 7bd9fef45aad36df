//! What whole sets of pieces can do, found without a branch. The same code runs on one position and
//! on a vector of them.

use core::marker::PhantomData;

use crate::ground::bits::Bits;
use crate::ground::layout::chequered::{Direction, Layout, each_direction, union};
use crate::vocabulary::variant::draughts_rules::DraughtsRules;

/// `from` and the next seven `open` squares in a row from it. `shift` moves bits by some steps.
#[inline(always)]
pub fn fill<B: Bits>(mut from: B, mut open: B, shift: impl Fn(B, u32) -> B) -> B {
    from = from | (open & shift(from, 1));
    open = open & shift(open, 1);
    from = from | (open & shift(from, 2));
    open = open & shift(open, 2);
    from | (open & shift(from, 4))
}

/// The free squares of a board and the rules for crossing them.
#[derive(Clone, Copy)]
pub struct Field<L, B> {
    pub rules: DraughtsRules,
    pub free: B,
    /// All ones if White is to move.
    pub white: B,
    layout: PhantomData<L>,
}

impl<L: Layout, B: Bits> Field<L, B> {
    #[inline(always)]
    pub fn new(rules: DraughtsRules, free: B, white: B) -> Self {
        Self { rules, free, white, layout: PhantomData }
    }

    #[inline(always)]
    pub fn crowning_row(&self) -> B {
        self.white.blend(B::splat(L::CROWNING_ROWS[0]), B::splat(L::CROWNING_ROWS[1]))
    }

    /// The squares that a flying king can pass over.
    #[inline(always)]
    pub fn open(&self) -> B {
        self.free & B::splat(L::INNER)
    }

    /// `kings` and the squares that they can pass over on their way in a direction.
    #[inline(always)]
    pub fn flight(&self, kings: B, direction: Direction) -> B {
        if !self.rules.flying_kings() {
            return kings;
        }
        fill(
            kings,
            self.open(),
            #[inline(always)]
            |bits, steps| L::shift(bits, direction, steps),
        )
    }

    /// Those of `jumpable`, all inner squares, that have a free square behind them.
    #[inline(always)]
    fn exposed(&self, jumpable: B, direction: Direction) -> B {
        jumpable & L::shift(self.free, direction.opposite(), 1)
    }

    #[inline(always)]
    fn exposed_to_men(&self, jumpable: B, direction: Direction) -> B {
        let exposed = self.exposed(jumpable, direction);
        match (self.rules.men_capture_backward(), direction.is_north()) {
            (true, _) => exposed,
            (false, true) => exposed & self.white,
            (false, false) => exposed & !self.white,
        }
    }

    /// Those of `jumpable` that men may take.
    #[inline(always)]
    pub fn jumpable_by_men(&self, jumpable: B, kings: B) -> B {
        if self.rules.men_capture_kings() { jumpable } else { jumpable & !kings }
    }

    /// Those of `jumpable` that `men` can jump, by direction.
    #[inline(always)]
    pub fn victims_of_men(&self, men: B, jumpable: B) -> [B; 4] {
        each_direction!(way => L::shift(men, way, 1) & self.exposed_to_men(jumpable, way))
    }

    /// Those of `jumpable` that `kings` can jump, by direction.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn victims_of_kings(&self, kings: B, jumpable: B) -> [B; 4] {
        each_direction!(way => self.victim_of_king(kings, jumpable, way))
    }

    #[inline(always)]
    pub fn victim_of_king(&self, kings: B, jumpable: B, way: Direction) -> B {
        L::shift(self.flight(kings, way), way, 1) & self.exposed(jumpable, way)
    }

    /// The squares from which a man could jump one of `jumpable`, by direction.
    #[inline(always)]
    pub fn launches(&self, jumpable: B) -> [B; 4] {
        each_direction!(way => L::shift(self.exposed_to_men(jumpable, way), way.opposite(), 1))
    }

    /// Where `kings` can go without capturing, by direction.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn slides(&self, kings: B) -> [B; 4] {
        each_direction!(way => {
            let mut passed = self.flight(kings, way);
            // The long diagonal of 10×10 has one inner square more than a fill covers.
            if L::SIZE > 8 && way.axis() == 0 && self.rules.flying_kings() {
                passed = passed | (L::shift(passed, way, 1) & self.open());
            }
            L::step(passed, way) & self.free
        })
    }

    /// Where `men` can step.
    #[inline(always)]
    pub fn steps(&self, men: B) -> B {
        let [north_east, north_west, south_west, south_east] = each_direction!(way => L::step(men, way));
        self.free & self.white.blend(north_east | north_west, south_west | south_east)
    }

    /// The steps of `men`, by axis, each as the southern one of its two squares. So both sides' steps look alike.
    #[cfg(feature = "simd")]
    #[inline(always)]
    pub fn southern_ends(&self, men: B) -> [B; 2] {
        let swap = (men ^ self.free) & self.white;
        let (south, north) = (self.free ^ swap, men ^ swap);
        [south & L::step(north, Direction::SouthWest), south & L::step(north, Direction::SouthEast)]
    }

    /// Those of `men` that can step forward, by axis.
    #[inline(always)]
    pub fn steppers(&self, men: B) -> [B; 2] {
        let [north_east, north_west, south_west, south_east] =
            each_direction!(way => L::step(self.free, way.opposite()));
        [men & self.white.blend(north_east, south_west), men & self.white.blend(north_west, south_east)]
    }
}

/// A position, as the generator first sees it.
#[derive(Clone, Copy)]
pub struct Scan<L, B> {
    pub field: Field<L, B>,
    /// The men of the side to move.
    pub men: B,
    /// The kings of the side to move.
    pub kings: B,
    /// The enemy pieces that stand off the edge.
    pub jumpable: B,
    pub enemy_kings: B,
    /// What the men can jump first, by direction.
    pub victims: [B; 4],
}

impl<L: Layout, B: Bits> Scan<L, B> {
    #[inline(always)]
    pub fn new(rules: DraughtsRules, own: B, enemy: B, kings: B, white: B) -> Self {
        let field = Field::new(rules, B::splat(L::ALL) & !(own | enemy), white);
        let (men, jumpable) = (own & !kings, enemy & B::splat(L::INNER));
        let victims = field.victims_of_men(men, field.jumpable_by_men(jumpable, kings));
        Self { field, men, kings: own & kings, jumpable, enemy_kings: enemy & kings, victims }
    }

    #[inline(always)]
    pub fn jumpable_by_men(&self) -> B {
        self.field.jumpable_by_men(self.jumpable, self.enemy_kings)
    }

    /// The men that can capture.
    #[inline(always)]
    pub fn jumpers(&self) -> B {
        self.men & union(self.field.launches(self.jumpable_by_men()))
    }

    /// What the men can jump, by axis. On one axis a piece can be jumped from one side only, so each
    /// bit is one jump.
    #[inline(always)]
    pub fn victims_by_axis(&self) -> [B; 2] {
        [self.victims[0] | self.victims[2], self.victims[1] | self.victims[3]]
    }

    /// What the kings can jump first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn victims_of_kings(&self) -> B {
        if self.kings.any() {
            union(self.field.victims_of_kings(self.kings, self.jumpable))
        } else {
            B::splat(0)
        }
    }

    /// Where the men's first jumps land.
    #[inline(always)]
    pub fn landings(&self) -> B {
        union(each_direction!(way => L::shift(self.victims[way as usize], way, 1)))
    }

    /// Empty only if each jump of a man is a whole move, and all of them rank alike.
    #[inline(always)]
    pub fn complications(&self) -> B {
        let rules = self.field.rules;
        let mut onward = union(self.field.launches(self.jumpable_by_men()));
        if rules.crown_in_passing() {
            onward = onward | self.field.crowning_row();
        }
        let going_on = self.landings() & onward;
        if rules.capture_priority().counts_kings() {
            going_on | (union(self.victims) & self.enemy_kings)
        } else {
            going_on
        }
    }
}
