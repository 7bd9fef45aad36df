//! A morris class, as the solver sees it.

use lautapelit_core::{Material, accelerate};

use super::class;
use super::double_mills::DoubleMills;
use super::lines::Lines;
use super::moving::Moving;
use crate::code::{self, Score};
use crate::error::Result;
use crate::layout::morris::Layout;
use crate::layout::morris::orbits::{self, Orbit};
use crate::layout::morris::patterns::Gaps;
use crate::layout::morris::points::{POINTS, Pattern, SYMMETRIES};
use crate::layout::shape::Shape;
use crate::retrograde::cells::Cells;
use crate::retrograde::frontier::{BATCH, Frontier};
use crate::retrograde::graph::Graph;
use crate::retrograde::subtables::Subtables;

/// A row's pattern under each symmetry.
struct Images {
    all: [Pattern; SYMMETRIES],
    /// Symmetric columns of a symmetric row are one position. Only these symmetries pass it on, so that it
    /// reaches each slot of the mirror class once.
    distinct: u16,
    gaps: Gaps<'static>,
}

/// An item of its frontier is a row of a band in the top byte, and the pattern of the side that has just moved below.
pub struct MorrisGraph<'a> {
    layout: Layout,
    mirror: Layout,
    images: Vec<Images>,
    /// The codes that placing alone gives.
    placed: Option<Cells>,
    moving: Option<Moving<'a>>,
    doubles: Option<DoubleMills<'a>>,
}

impl<'a> MorrisGraph<'a> {
    pub fn new(
        lines: &'a Lines,
        material: Material,
        placed: Option<Cells>,
        doubles: Option<DoubleMills<'a>>,
        subtables: &Subtables,
    ) -> Result<Self> {
        let (layout, movement) = (Layout::new(material), class::movement(lines.rules, material));
        let images = layout.orbits.rows.iter().map(|&waiters| {
            let all = layout.points.images(waiters);
            Images { all, distinct: orbits::distinct(&all), gaps: layout.squeezer.around(waiters) }
        });
        let moving = movement.map(|arrival| Moving::new(lines, arrival, subtables)).transpose()?;
        let (mirror, images) = (Layout::new(material.swapped()), images.collect());
        Ok(Self { layout, mirror, images, placed, moving, doubles })
    }

    #[inline(always)]
    fn enqueue_batch(&self, band: usize, slots: &[u32], frontier: &mut Frontier) {
        let (layout, mirror) = (self.layout, self.mirror);
        let (rows, columns) = (&self.images[layout.shape.band(band)], layout.columns());
        let (patterns, all_orbits) = (mirror.waiters, &mirror.orbits.by_rank[..]);
        let mut found = [(0, 0); BATCH];
        for (found, &slot) in found.iter_mut().zip(slots) {
            let (row, column) = (slot / columns.len() as u32, slot % columns.len() as u32);
            *found = (row, patterns.rank(rows[row as usize].gaps.spread(columns[column as usize])) as u32);
        }
        // A loop of its own has many cache misses under way at once.
        let (found, mut orbits) = (&found[..slots.len()], [all_orbits[0]; BATCH]);
        orbits.iter_mut().zip(found).for_each(|(orbit, &(_, rank))| *orbit = all_orbits[rank as usize]);
        for (&orbit, &(row, rank)) in orbits.iter().zip(found) {
            let images = &rows[row as usize];
            if orbit.is_symmetric() {
                self.enqueue_symmetric(orbit, rank, images, frontier);
            } else {
                send(mirror.shape, orbit.row(), images, orbit.symmetry(), frontier);
            }
        }
    }

    /// Each symmetry that takes the mover's pattern to its row may give another column there.
    #[cold]
    fn enqueue_symmetric(&self, orbit: Orbit, rank: u32, images: &Images, frontier: &mut Frontier) {
        let (men, least) = (self.mirror.waiters.all[rank as usize], self.mirror.orbits.rows[orbit.row()]);
        for symmetry in (0..SYMMETRIES).filter(|&symmetry| self.layout.points.image(symmetry, men) == least) {
            send(self.mirror.shape, orbit.row(), images, symmetry, frontier);
        }
    }
}

#[inline(always)]
fn send(mirror: Shape, row: usize, images: &Images, symmetry: usize, frontier: &mut Frontier) {
    if images.distinct >> symmetry & 1 != 0 {
        let (band, place) = mirror.split(row);
        frontier.send(band, (place as u32) << POINTS | images.all[symmetry]);
    }
}

impl Graph for MorrisGraph<'_> {
    fn shape(&self) -> Shape {
        self.layout.shape
    }

    fn most_moves(&self) -> usize {
        self.moving.as_ref().map_or(0, |moving| moving.most_moves)
    }

    fn initialize(&self, band: usize, moves: &mut [u8], exits: &mut [Score]) {
        let (rows, columns) = (self.layout.shape.band(band), self.layout.shape.columns);
        if let Some(placed) = &self.placed {
            placed.view().copy(rows.start * columns, exits);
            exits.iter_mut().for_each(|exit| *exit = code::score(exit.saturating_sub(1)));
        }
        if let Some(moving) = &self.moving {
            let mut mills = Vec::new();
            let cells = moves.chunks_mut(columns).zip(exits.chunks_mut(columns));
            for (row, (moves, exits)) in rows.clone().zip(cells) {
                accelerate(
                    #[inline(always)]
                    || moving.initialize(row, moves, exits, &mut mills),
                );
            }
        }
        if let Some(doubles) = &self.doubles {
            for (row, exits) in rows.zip(exits.chunks_mut(columns)) {
                doubles.scores(row).for_each(|(column, score)| exits[column] = score);
            }
        }
    }

    fn predecessors(&self, band: usize, settled: &[u32], slots: &mut [u32]) -> usize {
        let Some(moving) = &self.moving else { return 0 };
        accelerate(
            #[inline(always)]
            || moving.predecessors(band, settled, slots),
        )
    }

    fn enqueue(&self, band: usize, slots: &[u32], frontier: &mut Frontier) {
        accelerate(
            #[inline(always)]
            || self.enqueue_batch(band, slots, frontier),
        );
    }
}
