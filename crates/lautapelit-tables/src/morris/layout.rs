//! Which slot of its table a morris position has.

use lautapelit_core::{AnyPosition, Color, Material, Piece, Position, Setup, Variant};

use super::orbits::{self, Orbits, Turn};
use super::patterns::{Patterns, Squeezer};
use super::points::{POINTS, Pattern, Points};
use crate::shape::Shape;
use crate::subsets::choose;

/// The rows that are worked on side by side, one in each lane of a vector.
pub const LANES: usize = 16;

/// A row is the waiting side's pattern, turned to its least image. A column is the mover's pattern, turned with
/// it and numbered among the free points.
#[derive(Clone, Copy)]
pub struct Layout {
    pub shape: Shape,
    in_hand: [u8; 2],
    pub(super) points: &'static Points,
    pub(super) squeezer: &'static Squeezer,
    pub(super) movers: &'static Patterns,
    pub(super) waiters: &'static Patterns,
    pub(super) orbits: &'static Orbits,
}

impl Layout {
    pub fn new(material: Material) -> Self {
        let ([movers, waiters], in_hand) = (material.men().map(u32::from), material.in_hand());
        let orbits = Orbits::of(waiters);
        // News for a band has a byte for the row.
        let band_rows = 1 << 8;
        Self {
            shape: Shape::new(orbits.rows.len(), choose(POINTS - waiters, movers), band_rows),
            in_hand,
            points: Points::get(),
            squeezer: Squeezer::get(),
            movers: Patterns::of(movers),
            waiters: Patterns::of(waiters),
            orbits,
        }
    }

    /// The mover's squeezed pattern in each column.
    #[inline(always)]
    pub(super) fn columns(&self) -> &'static [Pattern] {
        &self.movers.all[..self.shape.columns]
    }

    /// The slot of a position, from the turn of its waiting side and what that makes of the mover's pattern.
    #[inline(always)]
    pub(super) fn turned_slot(&self, turn: Turn, movers: Pattern) -> usize {
        let squeezed = self.squeezer.around(self.orbits.rows[turn.row()]).squeeze(movers);
        turn.row() * self.shape.columns + self.movers.rank(squeezed)
    }

    #[inline]
    pub fn slot(&self, position: &impl Position) -> usize {
        let pattern = |color| self.points.pattern(position.pieces(color));
        let turn = self.orbits.turns[self.waiters.rank(pattern(!position.turn()))];
        self.turned_slot(turn, self.points.image(turn.symmetry(), pattern(position.turn())))
    }

    pub fn position(&self, variant: Variant, slot: usize) -> Option<AnyPosition> {
        let waiters = *self.orbits.rows.get(slot / self.shape.columns)?;
        let movers = self.squeezer.around(waiters).spread(self.columns()[slot % self.shape.columns]);
        let mut setup = Setup::empty(variant);
        for ((color, men), in_hand) in Color::ALL.into_iter().zip([movers, waiters]).zip(self.in_hand) {
            setup.set_in_hand(color, in_hand);
            self.points.squares(men).try_for_each(|square| setup.add(square, Piece::man(color))).ok()?;
        }
        AnyPosition::from_setup(&setup).ok()
    }

    /// How many patterns a row stands for.
    pub fn weight(&self, row: usize) -> u64 {
        orbits::distinct(&self.points.images(self.orbits.rows[row])).count_ones().into()
    }
}
