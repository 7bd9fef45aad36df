//! The best man to remove, for every position in which a mill has just been closed.

use std::array::from_fn;

use lautapelit_core::accelerate;
use rayon::prelude::*;

use super::class::Arrival;
use super::lines::Lines;
use crate::code::{self, Code, NO_MOVE};
use crate::error::Result;
use crate::layout::morris::{LANES, Layout};
use crate::layout::subsets::ones;
use crate::retrograde::cells::{Cells, View};
use crate::retrograde::subtables::Subtables;

/// A table laid out as the class before the removal, where the waiting side has closed the mill. It holds the code
/// after the best removal. Rows without a mill are left empty.
///
/// The choice of man does not depend on how the mill was closed, so it is made once, and within a row.
pub fn best(lines: &Lines, arrival: Arrival, subtables: &Subtables) -> Result<Option<Cells>> {
    let Some((after, cells)) = arrival.removing.and_then(|after| Some((after, subtables.get(after)?))) else {
        return Ok(None);
    };
    let [victims, closers] = arrival.quiet.men().map(u32::from);
    let (layout, width, in_mills) = (Layout::new(arrival.quiet), cells.width, lines.in_mills(closers));
    let remover = Remover {
        before: layout,
        after: Layout::new(after),
        codes: cells.view(),
        removable: lines.removable(victims),
    };
    let mut best = Cells::zeroed(layout.shape.slots(), width)?;
    let rows = best.bytes.chunks_mut(layout.shape.columns * width as usize).enumerate();
    let mut rows: Vec<_> =
        rows.filter(|&(row, _)| in_mills[layout.waiters.rank(layout.orbits.rows[row])] != 0).collect();
    rows.par_chunks_mut(LANES).for_each_init(Scratch::default, |scratch, rows| {
        accelerate(
            #[inline(always)]
            || {
                remover.choose(from_fn(|lane| rows[lane % rows.len()].0), scratch);
                for (lane, (_, row)) in rows.iter_mut().enumerate() {
                    width.store(row, scratch.best.iter().map(|codes| codes[lane % LANES]));
                }
            },
        );
    });
    Ok(Some(best))
}

struct Remover<'a> {
    before: Layout,
    after: Layout,
    codes: View<'a>,
    removable: &'a [u16],
}

/// Each by column, then by lane.
#[derive(Default)]
struct Scratch {
    after: Vec<[Code; LANES]>,
    best: Vec<[Code; LANES]>,
}

impl Remover<'_> {
    #[inline(always)]
    fn choose(&self, rows: [usize; LANES], Scratch { after, best }: &mut Scratch) {
        let (before, columns) = (&self.before, self.after.shape.columns);
        after.resize(columns, [0; LANES]);
        best.resize(before.shape.columns, [0; LANES]);
        for (column, scores) in after.iter_mut().enumerate() {
            for (score, row) in scores.iter_mut().zip(rows) {
                *score = self.codes.get(row * columns + column);
            }
        }
        after.as_flattened_mut().iter_mut().for_each(|cell| *cell = code::score(*cell));

        // `best` first holds which men may be removed.
        for (best, columns) in best.chunks_mut(256).zip(before.columns().chunks(256)) {
            for (lane, row) in rows.into_iter().enumerate() {
                let gaps = before.gaps(row);
                for (removable, &men) in best.iter_mut().zip(columns) {
                    removable[lane] = self.removable[before.movers.rank(gaps.spread(men))];
                }
            }
        }
        for (best, &men) in best.iter_mut().zip(before.columns()) {
            let (mut removable, mut scores) = (*best, [NO_MOVE; LANES]);
            for man in ones(men) {
                let without = &after[self.after.movers.rank(men ^ 1 << man)];
                for lane in 0..LANES {
                    scores[lane] = scores[lane].max(without[lane] & (removable[lane] & 1).wrapping_neg());
                    removable[lane] >>= 1;
                }
            }
            *best = scores;
        }
        best.as_flattened_mut().iter_mut().for_each(|cell| *cell = code::after(*cell));
    }
}
