//! Which slot of its table a morris position has.

pub mod orbits;
pub mod patterns;
pub mod points;

use lautapelit_core::{AnyPosition, Material, Position, Variant};

use self::orbits::{Orbit, Orbits};
use self::patterns::{Gaps, Patterns, Squeezer};
use self::points::{POINTS, Pattern, Points};
use crate::layout::numbering;
use crate::layout::shape::Shape;
use crate::layout::subsets::choose;

/// The rows that are worked on side by side, one in each lane of a vector.
pub const LANES: usize = 16;

/// A row is the waiting side's pattern, turned to its least image. A column is the mover's pattern, turned with
/// it and numbered among the free points.
#[derive(Clone, Copy)]
pub struct Layout {
    pub shape: Shape,
    in_hand: [u8; 2],
    pub points: &'static Points,
    pub squeezer: &'static Squeezer,
    pub movers: Patterns,
    pub waiters: Patterns,
    pub orbits: &'static Orbits,
}

impl Layout {
    pub fn new(material: Material) -> Self {
        let ([movers, waiters], in_hand) = (material.men().map(u32::from), material.in_hand());
        let orbits = Orbits::of(waiters);
        // An item of the frontier has a byte for the row.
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
    pub fn columns(&self) -> &'static [Pattern] {
        &self.movers.all[..self.shape.columns]
    }

    /// The points that a row leaves free.
    #[inline(always)]
    pub fn gaps(&self, row: usize) -> Gaps<'static> {
        self.squeezer.around(self.orbits.rows[row])
    }

    /// The slot of a position, from the orbit of its waiting side and what that makes of the mover's pattern.
    #[inline(always)]
    pub fn orbit_slot(&self, orbit: Orbit, movers: Pattern) -> usize {
        orbit.row() * self.shape.columns + self.movers.rank(self.gaps(orbit.row()).squeeze(movers))
    }

    #[inline]
    pub fn slot(&self, position: &AnyPosition) -> usize {
        let pattern = |color| self.points.pattern(position.pieces(color));
        let orbit = self.orbits.by_rank[self.waiters.rank(pattern(!position.turn()))];
        self.orbit_slot(orbit, self.points.image(orbit.symmetry(), pattern(position.turn())))
    }

    pub fn position(&self, variant: Variant, slot: usize) -> Option<AnyPosition> {
        let (row, column) = (slot / self.shape.columns, slot % self.shape.columns);
        let men = [self.gaps(row).spread(self.columns()[column]), self.orbits.rows[row]];
        let [white, black] = men.map(|men| self.points.numbering.bitboard(men));
        numbering::position(variant, [white, black, 0], self.in_hand)
    }

    /// How many patterns a row stands for.
    pub fn weight(&self, row: usize) -> u64 {
        orbits::distinct(&self.points.images(self.orbits.rows[row])).count_ones().into()
    }
}
