//! Slides and flights, taken back within a row.

use super::class::Arrival;
use super::lines::{Lines, Links};
use super::removals;
use crate::code::{self, Score};
use crate::error::Result;
use crate::layout::morris::Layout;
use crate::layout::morris::patterns::{Gaps, Patterns};
use crate::layout::morris::points::{POINTS, Pattern};
use crate::layout::subsets::ones;
use crate::retrograde::cells::Cells;
use crate::retrograde::frontier::BATCH;
use crate::retrograde::graph::WINDOW;
use crate::retrograde::subtables::Subtables;

/// What the waiting side's pattern leaves of the board.
struct Row {
    waiters: Pattern,
    gaps: Gaps<'static>,
    open: Links,
    /// The two ends of each open link, squeezed.
    flips: [Pattern; 64],
}

/// What every row shares. It is `Copy`, so that a loop keeps it in registers.
#[derive(Clone, Copy)]
struct Mover<'a> {
    lines: &'a Lines,
    columns: Patterns,
    /// The points that the waiting side leaves, squeezed, if the men fly.
    airspace: Option<Pattern>,
    /// All ones if a mill removes a man.
    removes: Links,
}

impl Mover<'_> {
    /// The links by which a man of `men` could have arrived and removed a man, if they are open.
    #[inline(always)]
    fn closing(self, men: Pattern) -> Links {
        self.lines.touching_mills(men) & self.removes
    }

    /// Visits the column before each move that leads to `men`: those that close a mill, or the others.
    #[inline(always)]
    fn origins<const CLOSING: bool>(self, row: &Row, men: Pattern, mut visit: impl FnMut(usize)) {
        let (closing, squeezed) = (self.closing(men), row.gaps.squeeze(men));
        match self.airspace {
            None => {
                let links = self.lines.leaving(men) & row.open & if CLOSING { closing } else { !closing };
                for link in ones(links) {
                    visit(self.columns.rank(squeezed ^ row.flips[link as usize % 64]));
                }
            }
            // So few men fly that all of them are in a mill, or none.
            Some(airspace) if CLOSING == (closing != 0) => {
                for to in ones(squeezed) {
                    for from in ones(airspace ^ squeezed) {
                        visit(self.columns.rank(squeezed ^ 1 << to ^ 1 << from));
                    }
                }
            }
            Some(_) => {}
        }
    }
}

pub struct Moving<'a> {
    mover: Mover<'a>,
    layout: Layout,
    mirror: Layout,
    /// `None` if a removal ends the game.
    removals: Option<Cells>,
    rows: Vec<Row>,
    pub most_moves: usize,
}

impl<'a> Moving<'a> {
    pub fn new(lines: &'a Lines, arrival: Arrival, subtables: &Subtables) -> Result<Self> {
        let material = arrival.quiet.swapped();
        let (layout, [men, enemies]) = (Layout::new(material), material.men().map(u32::from));
        let flies = lines.rules.flies(material.men()[0] + material.in_hand()[0]);
        let row = |&waiters: &Pattern| {
            let (gaps, mut flips) = (layout.squeezer.around(waiters), [0; 64]);
            flips.iter_mut().zip(&lines.links).for_each(|(flip, &link)| *flip = gaps.squeeze(link));
            Row { waiters, gaps, open: !lines.touching(waiters), flips }
        };
        let mover = Mover {
            lines,
            columns: layout.movers,
            airspace: flies.then(|| (1 << (POINTS - enemies)) - 1),
            removes: if arrival.removing.is_some() { Links::MAX } else { 0 },
        };
        Ok(Self {
            mover,
            layout,
            mirror: Layout::new(arrival.quiet),
            removals: removals::best(lines, arrival, subtables)?,
            rows: layout.orbits.rows.iter().map(row).collect(),
            most_moves: if flies { (men * (POINTS - men - enemies)) as usize } else { lines.links.len() },
        })
    }

    /// Counts the quiet moves in a row, and raises `exits` to the scores of those that close a mill.
    #[inline(always)]
    pub fn initialize(&self, row: usize, moves: &mut [u8], exits: &mut [Score], mills: &mut Vec<Pattern>) {
        let (row, mover, flights) = (&self.rows[row], self.mover, self.most_moves as u8);
        let (gaps, open, flies) = (row.gaps, row.open, mover.airspace.is_some());
        mills.resize(moves.len(), 0);
        let (mills, mut found) = (&mut mills[..], 0);
        for (count, &squeezed) in moves.iter_mut().zip(self.layout.columns()) {
            let men = gaps.spread(squeezed);
            let links = if flies { Links::MAX } else { mover.lines.leaving(men) & open };
            *count = if flies { flights } else { links.count_ones() as u8 };
            mills[found] = men;
            found += usize::from(links & mover.closing(men) != 0);
        }
        for mills in mills[..found].chunks(BATCH) {
            for (&men, score) in mills.iter().zip(self.removal_scores(row.waiters, mills)) {
                mover.origins::<true>(
                    row,
                    men,
                    #[inline(always)]
                    |column| {
                        moves[column] -= 1;
                        exits[column] = exits[column].max(score);
                    },
                );
            }
        }
    }

    /// Each stage of the look-up is a loop of its own, so that many cache misses are under way at once.
    #[inline(always)]
    fn removal_scores(&self, waiters: Pattern, mills: &[Pattern]) -> [Score; BATCH] {
        let (mirror, mut codes) = (self.mirror, [code::LOST; BATCH]);
        if let Some(removals) = self.removals.as_ref().map(Cells::view) {
            let (all_orbits, images) = (&mirror.orbits.by_rank[..], mirror.points.images(waiters));
            let (mut orbits, mut slots) = ([all_orbits[0]; BATCH], [0; BATCH]);
            for (orbit, &men) in orbits.iter_mut().zip(mills) {
                *orbit = all_orbits[self.mover.columns.rank(men)];
            }
            for (slot, &orbit) in slots.iter_mut().zip(&orbits[..mills.len()]) {
                *slot = mirror.orbit_slot(orbit, images[orbit.symmetry()]);
            }
            codes.iter_mut().zip(&slots[..mills.len()]).for_each(|(code, &slot)| *code = removals.get(slot));
        }
        codes.iter_mut().for_each(|cell| *cell = code::score(*cell));
        codes
    }

    /// See [`Graph::predecessors`](crate::retrograde::graph::Graph::predecessors).
    #[inline(always)]
    pub fn predecessors(&self, band: usize, settled: &[u32], slots: &mut [u32]) -> usize {
        let (mover, shape, mut found) = (self.mover, self.layout.shape, 0);
        let rows = &self.rows[shape.band(band)];
        for &item in settled {
            let (row, men) = ((item >> POINTS) as usize, item % (1 << POINTS));
            let (window, first, mut len) = (&mut slots[found..found + WINDOW], row * shape.columns, 0_u8);
            mover.origins::<false>(
                &rows[row],
                men,
                #[inline(always)]
                |column| {
                    window[usize::from(len)] = (first + column) as u32;
                    len += 1;
                },
            );
            found += usize::from(len);
        }
        found
    }
}
