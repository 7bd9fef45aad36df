//! The best placement in every position of a class, in one pass.

use std::hint::black_box;

use lautapelit_core::{Material, accelerate};
use rayon::prelude::*;

use super::class::Arrival;
use super::lines::Lines;
use super::removals;
use super::tiles::{self, LOW_POINTS, TILE, Tiles};
use crate::code::{self, Code, NO_MOVE, Score};
use crate::error::Result;
use crate::layout::morris::patterns::Patterns;
use crate::layout::morris::points::{POINTS, Pattern, SYMMETRIES};
use crate::layout::morris::{LANES, Layout};
use crate::layout::subsets::{self, choose, ones};
use crate::retrograde::cells::{Cells, View, Width};
use crate::retrograde::progress::Progress;
use crate::retrograde::subtables::Subtables;

/// The code that each position would have if placing were its only move.
pub fn best(
    lines: &Lines,
    material: Material,
    arrival: Arrival,
    subtables: &Subtables,
    progress: &Progress,
) -> Result<Cells> {
    let (before, width) = (Layout::new(material), Width::of(subtables.largest() + 1));
    let (removals, men) = (removals::best(lines, arrival, subtables)?, arrival.quiet.men()[1].into());
    let placer = Placer {
        before,
        after: Layout::new(arrival.quiet),
        men,
        quiet: subtables.get(arrival.quiet).expect("a step loads every class that it needs").view(),
        removals: removals.as_ref().map(Cells::view),
        in_mills: arrival.removing.map(|_| lines.in_mills(men)),
    };
    let mut cells = Cells::zeroed(before.shape.slots(), width)?;
    let (mut rest, row_bytes) = (&mut cells.bytes[..], before.shape.columns * width as usize);
    let groups = before.orbits.rows.chunk_by(|a, b| a >> LOW_POINTS == b >> LOW_POINTS);
    let groups: Vec<_> =
        groups.flat_map(|rows| Some((rows, rest.split_off_mut(..rows.len() * row_bytes)?))).collect();
    groups.into_par_iter().try_for_each_init(Vec::new, |best, (rows, bytes)| {
        accelerate(
            #[inline(always)]
            || {
                placer.place(rows[0], best);
                store(best, rows, width, bytes);
            },
        );
        progress.advance(rows.len() * before.shape.columns)
    })?;
    Ok(cells)
}

/// Takes rows out of their lanes, a few columns at a time so that those stay in the cache.
#[inline(always)]
fn store(best: &mut [[Score; LANES]], rows: &[Pattern], width: Width, bytes: &mut [u8]) {
    const COLUMNS: usize = 128;
    let (lanes, row_bytes) = (tiles::vectors((rows[0] as u8).count_ones()) * LANES, bytes.len() / rows.len());
    for (part, best) in best.as_flattened_mut().chunks_mut(COLUMNS * lanes).enumerate() {
        best.iter_mut().for_each(|cell| *cell = code::before(*cell));
        for (&waiters, row) in rows.iter().zip(bytes.chunks_mut(row_bytes)) {
            let lane = subsets::rank((waiters as u8).into());
            width.store(
                &mut row[part * COLUMNS * width as usize..],
                best.chunks_exact(lanes).map(|codes| codes[lane]),
            );
        }
    }
}

struct Placer<'a> {
    before: Layout,
    /// Its rows are the patterns with the new man.
    after: Layout,
    /// With the new man.
    men: u32,
    quiet: View<'a>,
    /// `None` if a removal ends the game.
    removals: Option<View<'a>>,
    /// If a mill removes a man.
    in_mills: Option<&'a [u16]>,
}

/// The positions after a placement. See [`Tiles`].
struct Tile {
    quiet: [Code; TILE],
    removing: [Code; TILE],
    in_mills: [u16; TILE],
}

/// The waiting side of a group of rows.
struct Waiters {
    /// Its men above the low points, under each symmetry.
    high: [Pattern; SYMMETRIES],
    /// How many men it has on the low points.
    low: u32,
}

impl Placer<'_> {
    /// Scores the rows that agree with `row` above the low points. `best` goes by column, and then by lane.
    ///
    /// Those rows have the same squeezed patterns, so taking the new man back is the same step in every lane.
    #[inline(always)]
    fn place(&self, row: Pattern, best: &mut Vec<[Score; LANES]>) {
        let high = row >> LOW_POINTS << LOW_POINTS;
        let waiters = Waiters { high: self.before.points.images(high), low: (row ^ high).count_ones() };
        let (vectors, free_low) = (tiles::vectors(waiters.low), LOW_POINTS - waiters.low);
        best.clear();
        best.resize(self.before.shape.columns * vectors, [NO_MOVE; LANES]);
        let mut tile = Tile { quiet: [0; TILE], removing: [0; TILE], in_mills: [0; TILE] };
        let gaps = self.before.squeezer.around(row);
        for squeezed in (0..1 << (POINTS - row.count_ones())).step_by(1 << free_low) {
            let low = self.men.wrapping_sub(Pattern::count_ones(squeezed));
            if low <= free_low {
                let lines = &Patterns::of(low).all[..choose(free_low, low)];
                let cells = lines.len() * vectors * LANES;
                tile.in_mills[..cells].fill(0);
                tile.removing[..cells].fill(code::LOST);
                self.read(&waiters, gaps.spread(squeezed), low, &mut tile);
                for codes in [&mut tile.quiet[..cells], &mut tile.removing[..cells]] {
                    codes.iter_mut().for_each(|cell| *cell = code::score(*cell));
                }
                for (line, &men) in lines.iter().enumerate() {
                    self.take_back(squeezed | men, &mut tile, line * vectors, vectors, best);
                }
            }
        }
    }

    /// Fills the tile in which the mover has the men `high`, and `low` more on the low points.
    #[inline(always)]
    fn read(&self, waiters: &Waiters, high: Pattern, low: u32, tile: &mut Tile) {
        const MOST_RUNS: usize = 70;
        let (after, tiles, len) = (&self.after, Tiles::get(), choose(LOW_POINTS - low, waiters.low));
        let (lows, first) =
            (&Patterns::of(low).all[..choose(LOW_POINTS, low)], after.waiters.rank(high | ((1 << low) - 1)));
        let orbits = &after.orbits.by_rank[first..][..lows.len()];
        let in_mills =
            &self.in_mills.map_or(&[0; MOST_RUNS][..], |in_mills| &in_mills[first..])[..lows.len()];

        // Runs that are turned alike start in the same column.
        let (mut starts, mut symmetry, mut column) = ([0; MOST_RUNS], SYMMETRIES, 0);
        for (start, orbit) in starts.iter_mut().zip(orbits) {
            if orbit.symmetry() != symmetry {
                symmetry = orbit.symmetry();
                let gaps = after.gaps(orbit.row());
                column = after.movers.rank(gaps.squeeze(waiters.high[symmetry]) | ((1 << waiters.low) - 1));
            }
            *start = orbit.row() * after.shape.columns + column;
        }
        // Each run is a cache miss. A loop that does nothing else has many under way at once.
        let (starts, quiet, removals) = (&starts[..lows.len()], self.quiet, self.removals);
        black_box(starts.iter().fold(0, |sum, &start| sum ^ quiet.get(start) ^ quiet.get(start + len - 1)));
        if let Some(removals) = removals {
            let starts = starts.iter().zip(in_mills).map(|(&start, &men)| start * usize::from(men != 0));
            black_box(starts.fold(0, |sum, start| sum ^ removals.get(start)));
        }

        for (((&start, orbit), &men), &in_mills) in starts.iter().zip(orbits).zip(lows).zip(in_mills) {
            let cells = &tiles.run(waiters.low, orbit.symmetry(), men as u8)[..len];
            quiet.scatter(start, cells, &mut tile.quiet);
            if in_mills != 0 {
                cells.iter().for_each(|&cell| tile.in_mills[usize::from(cell) % TILE] = in_mills);
                if let Some(removals) = removals {
                    removals.scatter(start, cells, &mut tile.removing);
                }
            }
        }
    }

    /// Offers a line of a tile to each column that lacks one of its `men`.
    #[inline(always)]
    fn take_back(
        &self,
        men: Pattern,
        tile: &mut Tile,
        first: usize,
        vectors: usize,
        best: &mut [[Score; LANES]],
    ) {
        let mut columns = [0; 16];
        for (column, man) in columns.iter_mut().zip(ones(men)) {
            *column = self.before.movers.rank(men ^ 1 << man) * vectors;
        }
        for vector in 0..vectors {
            let lanes = |cells: &[u16; TILE]| cells.as_chunks::<LANES>().0[first + vector];
            let (quiet, removing, mut in_mills) =
                (lanes(&tile.quiet), lanes(&tile.removing), lanes(&tile.in_mills));
            for &column in &columns[..self.men as usize] {
                let mut scores = best[column + vector];
                for lane in 0..LANES {
                    let closes = (in_mills[lane] & 1).wrapping_neg();
                    scores[lane] = scores[lane].max(removing[lane] & closes | quiet[lane] & !closes);
                    in_mills[lane] >>= 1;
                }
                best[column + vector] = scores;
            }
        }
    }
}
