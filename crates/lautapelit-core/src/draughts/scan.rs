//! What whole sets of pieces can do, found without a branch. The same code runs on one position and
//! on a vector of them.

use core::marker::PhantomData;

use crate::board::direction::{Lines, each_direction};
use crate::board::layout::chequered::{Layout, by_axis, union};
use crate::cpu::bits::Bits;
use crate::{Direction, DraughtsRules, Goal, KingLanding};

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

    /// The same with some more squares free.
    #[inline(always)]
    pub fn with_free(&self, squares: B) -> Self {
        Self { free: self.free | squares, ..*self }
    }

    #[inline(always)]
    pub fn crowning_row(&self) -> B {
        self.white.blend(B::splat(L::CROWNING_ROWS[0]), B::splat(L::CROWNING_ROWS[1]))
    }

    /// Only 10×10 has such rules, so the other board never asks.
    #[inline(always)]
    pub fn is_orthogonal(&self) -> bool {
        L::SIZE > 8 && self.rules.captures_orthogonally()
    }

    /// The directions in which pieces capture.
    #[inline(always)]
    pub fn directions(&self) -> impl Iterator<Item = Direction> + use<L, B> {
        Direction::ALL.into_iter().take(if self.is_orthogonal() { 8 } else { 4 })
    }

    /// Those of `enemy` that stand where a piece can be jumped.
    #[inline(always)]
    pub fn jumpable(&self, enemy: B) -> B {
        enemy & B::splat(if self.is_orthogonal() { L::CAPTURABLE } else { L::INNER })
    }

    /// The squares that a flying king can pass over on an axis.
    #[inline(always)]
    pub fn open(&self, axis: usize) -> B {
        self.free & B::splat(L::INNER_ALONG[axis])
    }

    /// `kings` and the squares that they can pass over on their way in a direction.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn flight(&self, kings: B, direction: Direction) -> B {
        if !self.rules.flying_kings() {
            return kings;
        }
        let open = self.open(direction.axis());
        if L::STRIDES[direction.axis()] == 1 && direction.ascends() {
            // Where a step is one bit up, a carry does the filling.
            let entered = kings.shift_up(1) & open;
            return kings | entered | (open & !open.add(entered));
        }
        fill(
            kings,
            open,
            #[inline(always)]
            |bits, steps| L::shift(bits, direction, steps),
        )
    }

    /// Those of `jumpable` that have a free square behind them.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn exposed(&self, jumpable: B, direction: Direction) -> B {
        // On a diagonal, `jumpable` has only inner squares, or else the ghost bits stop a jump over the edge.
        let inner = if direction.axis() < 2 {
            jumpable
        } else {
            jumpable & B::splat(L::INNER_ALONG[direction.axis()])
        };
        inner & L::shift(self.free, direction.opposite(), 1)
    }

    #[inline(always)]
    fn exposed_to_men(&self, jumpable: B, direction: Direction) -> B {
        let ahead = match (self.rules.men_capture_backward(), direction.ascends()) {
            (true, _) => jumpable,
            (false, true) => jumpable & self.white,
            (false, false) => jumpable & !self.white,
        };
        self.exposed(ahead, direction)
    }

    /// Those of `jumpable` that men may take.
    #[inline(always)]
    pub fn jumpable_by_men(&self, jumpable: B, kings: B) -> B {
        if self.rules.men_capture_kings() { jumpable } else { jumpable & !kings }
    }

    /// Those of `jumpable` that `men` can jump, by direction.
    #[inline(always)]
    pub fn victims_of_men(&self, lines: Lines, men: B, jumpable: B) -> [B; 4] {
        each_direction!(way in lines => self.victim_of_man(men, jumpable, way))
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn victim_of_man(&self, men: B, jumpable: B, way: Direction) -> B {
        L::shift(men, way, 1) & self.exposed_to_men(jumpable, way)
    }

    /// Those of `jumpable` that `kings` can jump, by direction.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn victims_of_kings(&self, lines: Lines, kings: B, jumpable: B) -> [B; 4] {
        each_direction!(way in lines => self.victim_of_king(kings, jumpable, way))
    }

    /// The same in every direction together.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn all_victims_of_kings(&self, kings: B, jumpable: B) -> B {
        let diagonal = union(self.victims_of_kings(Lines::Diagonal, kings, jumpable));
        if self.is_orthogonal() {
            diagonal | union(self.victims_of_kings(Lines::Orthogonal, kings, jumpable))
        } else {
            diagonal
        }
    }

    /// Where a flying king may land after a jump. `beyond` has the free squares in a row past its victim, and
    /// `behind` the first of them. `king_taken` is empty unless that victim is a king, and `jumpable` is what is left.
    #[inline(always)]
    pub fn king_landings(&self, [behind, beyond]: [B; 2], king_taken: B, jumpable: B) -> B {
        match self.rules.king_landing() {
            KingLanding::Behind => behind,
            KingLanding::BehindKing if king_taken.any() => {
                let stops = king_taken.unless(self.all_victims_of_kings(beyond, jumpable));
                behind | beyond.unless(stops)
            }
            KingLanding::BehindKing | KingLanding::Any => beyond,
        }
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn victim_of_king(&self, kings: B, jumpable: B, way: Direction) -> B {
        L::shift(self.flight(kings, way), way, 1) & self.exposed(jumpable, way)
    }

    /// The squares from which a man could jump one of `jumpable`, by direction.
    #[inline(always)]
    pub fn launches(&self, lines: Lines, jumpable: B) -> [B; 4] {
        each_direction!(way in lines => L::shift(self.exposed_to_men(jumpable, way), way.opposite(), 1))
    }

    /// The same in every direction together.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn all_launches(&self, jumpable: B) -> B {
        let diagonal = union(self.launches(Lines::Diagonal, jumpable));
        if self.is_orthogonal() {
            diagonal | union(self.launches(Lines::Orthogonal, jumpable))
        } else {
            diagonal
        }
    }

    /// Where `kings` can go without capturing, and the pieces that stop them, by direction.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn reach(&self, kings: B) -> [B; 4] {
        each_direction!(way => {
            let mut passed = self.flight(kings, way);
            // The long diagonal of 10×10 has one inner square more than a fill covers.
            if L::SIZE > 8 && way.axis() == 0 && self.rules.flying_kings() {
                passed = passed | (L::shift(passed, way, 1) & self.open(0));
            }
            L::step(passed, way)
        })
    }

    /// The same without those pieces.
    #[inline(always)]
    pub fn slides(&self, kings: B) -> [B; 4] {
        let reach = self.reach(kings);
        each_direction!(way => reach[way.place()] & self.free)
    }

    /// Where `men` can step.
    #[inline(always)]
    pub fn steps(&self, men: B) -> B {
        let [north_east, north_west, south_west, south_east] = each_direction!(way => L::step(men, way));
        self.free & self.white.blend(north_east | north_west, south_west | south_east)
    }

    /// The steps of `men`, by axis, each as the southern one of its two squares. So both sides' steps look alike.
    #[inline(always)]
    pub fn southern_ends(&self, men: B) -> [B; 2] {
        let swap = (men ^ self.free) & self.white;
        let (south, north) = (self.free ^ swap, men ^ swap);
        [south & L::step(north, Direction::SouthWest), south & L::step(north, Direction::SouthEast)]
    }

    /// Those of `men` that can step forward, by axis.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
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
    /// Those of them that may move without capturing.
    pub sliders: B,
    /// The enemy pieces that stand where a piece can be jumped.
    pub jumpable: B,
    pub enemy_kings: B,
    /// What the men can jump first, by diagonal direction.
    pub victims: [B; 4],
}

impl<L: Layout, B: Bits> Scan<L, B> {
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn new(rules: DraughtsRules, own: B, enemy: B, kings: B, white: B) -> Self {
        let field = Field::new(rules, B::splat(L::ALL) & !(own | enemy), white);
        // Where the first king ends the game, nothing moves after it.
        let own = if matches!(rules.goal(), Goal::Breakthrough) { own.unless(kings) } else { own };
        let (men, jumpable) = (own & !kings, field.jumpable(enemy));
        let victims = field.victims_of_men(Lines::Diagonal, men, field.jumpable_by_men(jumpable, kings));
        Self {
            field,
            men,
            kings: own & kings,
            sliders: own & kings,
            jumpable,
            enemy_kings: enemy & kings,
            victims,
        }
    }

    /// What the men can jump first along the ranks and files, by direction, if the rules let them.
    #[inline(always)]
    pub fn orthogonal_victims(&self) -> [B; 4] {
        self.field.victims_of_men(Lines::Orthogonal, self.men, self.jumpable_by_men())
    }

    /// `pieces`, where `captures` leaves them free to move without capturing.
    #[inline(always)]
    pub fn free_to_step(&self, pieces: B, captures: B) -> B {
        if self.field.rules.must_capture() { pieces.unless(captures) } else { pieces }
    }

    #[inline(always)]
    pub fn jumpable_by_men(&self) -> B {
        self.field.jumpable_by_men(self.jumpable, self.enemy_kings)
    }

    /// The men that can capture.
    #[inline(always)]
    pub fn jumpers(&self) -> B {
        self.men & self.field.all_launches(self.jumpable_by_men())
    }

    /// What the men can jump, by axis. On one axis a piece can be jumped from one side only, so each
    /// bit is one jump.
    #[inline(always)]
    pub fn victims_by_axis(&self) -> [B; 2] {
        by_axis(self.victims)
    }

    /// What the kings can jump first.
    #[cfg(feature = "simd")]
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn victims_of_kings(&self) -> B {
        if self.kings.any() {
            self.field.all_victims_of_kings(self.kings, self.jumpable)
        } else {
            B::splat(0)
        }
    }

    /// Where the men's first jumps land.
    #[inline(always)]
    pub fn landings(&self) -> B {
        union(each_direction!(way => L::shift(self.victims[way.place()], way, 1)))
    }

    /// Empty only if each jump of a man is diagonal and a whole move, and all of them rank alike.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn complications(&self) -> B {
        let rules = self.field.rules;
        let mut onward = self.field.all_launches(self.jumpable_by_men());
        if rules.crown_in_passing() {
            onward = onward | self.field.crowning_row();
        }
        let mut going_on = self.landings() & onward;
        if self.field.is_orthogonal() {
            going_on = going_on | union(self.orthogonal_victims());
        }
        if rules.capture_priority().counts_kings() {
            going_on | (union(self.victims) & self.enemy_kings)
        } else {
            going_on
        }
    }
}
