//! Where men can go and which of those moves close a mill, found without a branch. The same code runs
//! on one position and on a vector of them.

use super::mills::{Lines, spokes};
use crate::board::layout::rings;
use crate::board::layout::rings::{anticlockwise, clockwise};
use crate::cpu::bits::Bits;
use crate::{MorrisRules, Removals};

/// The points that men can reach in one way, each by one man.
#[derive(Clone, Copy)]
pub struct Targets<B> {
    pub all: B,
    /// Those that close a mill.
    pub closing: B,
}

impl<B: Bits> Targets<B> {
    #[inline(always)]
    pub fn new(all: B, mills: B) -> Self {
        Self { all, closing: all & mills }
    }

    #[inline(always)]
    pub fn quiet(self) -> B {
        self.all ^ self.closing
    }
}

/// A position, as the generator first sees it.
#[derive(Clone, Copy)]
pub struct Scan<B> {
    pub rules: MorrisRules,
    pub men: B,
    pub enemies: B,
    pub free: B,
    /// Where a man would close a mill.
    pub lines: Lines<B>,
}

impl<B: Bits> Scan<B> {
    /// Takes the words of the two sides.
    #[inline(always)]
    pub fn new(rules: MorrisRules, own: B, enemy: B) -> Self {
        let all = B::splat(rings::ALL);
        let (men, enemies) = (own & all, enemy & all);
        Self { rules, men, enemies, free: all & !(own | enemy), lines: Lines::of(men, rules) }
    }

    /// The enemies that a mill may remove.
    #[inline(always)]
    pub fn victims(&self) -> B {
        if self.rules.protect_mills() {
            (self.enemies & !Lines::of(self.enemies, self.rules).any()).or_if_empty(self.enemies)
        } else {
            self.enemies
        }
    }

    #[inline(always)]
    pub fn placements(&self) -> Targets<B> {
        Targets::new(self.free, self.lines.any())
    }

    /// Clockwise, anticlockwise, inward and outward. No man closes the line that it slides along.
    #[inline(always)]
    pub fn slides(&self) -> [Targets<B>; 4] {
        let (lines, on_spokes) = (self.lines, self.men & spokes(self.rules));
        [
            Targets::new(self.free & clockwise(self.men), lines.ahead | lines.across),
            Targets::new(self.free & anticlockwise(self.men), lines.behind | lines.across),
            Targets::new(self.free & on_spokes.shift_up(8), lines.on_ring()),
            Targets::new(self.free & on_spokes.shift_down(8), lines.on_ring()),
        ]
    }

    /// Empty unless a move may remove several men.
    #[inline(always)]
    pub fn multiple_removals(&self) -> B {
        let Lines { ahead, behind, across, .. } = self.lines;
        match self.rules.removals() {
            Removals::One => B::splat(0),
            Removals::Each => self.free & ((ahead & behind) | (self.lines.on_ring() & across)),
        }
    }

    /// Where one man can fly.
    #[inline(always)]
    pub fn flights(&self, man: B) -> Targets<B> {
        Targets::new(self.free, Lines::of(self.men ^ man, self.rules).any())
    }
}
