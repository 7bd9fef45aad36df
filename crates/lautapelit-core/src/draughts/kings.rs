//! What the kings of one position can do. A flying king is taken by itself, since its [`Rays`] tell its slides and
//! its victims at once, for a third of what a fill costs.

use super::scan::{Field, Scan};
use crate::Direction;
use crate::board::layout::chequered::{Layout, union};
use crate::board::layout::rays::Rays;
use crate::cpu::bits::{Bits, Word};

/// An array of `$body` for each axis, with nothing for those on which a field's rules have no capture.
macro_rules! each_axis {
    ($axis:ident of $field:expr => $body:expr) => {
        each_axis!(@ $axis of $field => $body; 0 1 2 3)
    };
    (@ $axis:ident of $field:expr => $body:expr; $($number:literal)*) => {
        [$({
            let $axis: usize = $number;
            if $axis < 2 || $field.is_orthogonal() { $body } else { $crate::cpu::bits::Bits::splat(0) }
        }),*]
    };
}
pub(super) use each_axis;

impl<L: Layout> Field<L, L::Word> {
    /// Those of `jumpable` that have a free square on both sides along an axis.
    #[inline(always)]
    pub(super) fn exposed_on(&self, jumpable: L::Word, axis: usize) -> L::Word {
        let way = Direction::ascending(axis);
        self.exposed(self.exposed(jumpable, way), way.opposite())
    }

    /// Those of `jumpable` that a flying king can jump from a free square, by axis.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn victims_in_sight(&self, king: u32, jumpable: L::Word) -> [L::Word; 4] {
        each_axis!(axis of self => self.sight(king, axis) & self.exposed_on(jumpable, axis))
    }

    #[inline(always)]
    fn sight(&self, square: u32, axis: usize) -> L::Word {
        Rays::of::<L>(square, axis).sight::<L>(self.free)
    }

    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn slides_from(&self, king: u32) -> L::Word {
        if self.rules.flying_kings() {
            (self.sight(king, 0) | self.sight(king, 1)) & self.free
        } else {
            union(self.slides(Word::bit(king)))
        }
    }
}

/// What the kings of the side to move can do together.
#[derive(Default)]
pub(super) struct KingMoves<W> {
    /// What they can jump first.
    pub victims: W,
    /// The number of their other moves.
    pub slides: u32,
}

impl<L: Layout> Scan<L, L::Word> {
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn king_moves(&self) -> KingMoves<L::Word> {
        let mut moves = KingMoves::default();
        if self.field.rules.flying_kings() {
            for king in self.kings.indexes() {
                let lifted = self.field.with_free(Word::bit(king));
                let may_slide = self.field.rules.king_step_limit().is_none() || self.sliders.has(king);
                moves.victims = moves.victims | union(lifted.victims_in_sight(king, self.jumpable));
                moves.slides += lifted.slides_from(king).count() * u32::from(may_slide);
            }
        } else if self.kings.any() {
            moves.victims = self.field.all_victims_of_kings(self.kings, self.jumpable);
            moves.slides = Bits::total_ones(self.field.slides(self.sliders)).into() as u32;
        }
        moves
    }
}
