//! Counting a solved class.

use lautapelit_core::accelerate;
use rayon::prelude::*;

use crate::code::{self, Code, DRAW};
use crate::file::header::{Longest, Tally};
use crate::layout::Layout;
use crate::retrograde::cells::Cells;

pub fn tally(layout: &Layout, cells: &Cells) -> Tally {
    let (run, view) = (layout.run(), cells.view());
    let runs = (0..cells.len().div_ceil(run)).into_par_iter().map_init(Vec::new, |codes, index| {
        let (first, weight) = (index * run, layout.weight(index));
        codes.resize(run.min(cells.len() - first), DRAW);
        let ([wins, losses], longest) = accelerate(
            #[inline(always)]
            || {
                view.copy(first, codes);
                count(codes)
            },
        );
        // The run's first slot stands in, until it is known which run holds the longest.
        let longest = longest.map(|code| Longest { code, slot: first as u64 });
        Tally { wins: weight * u64::from(wins), losses: weight * u64::from(losses), longest }
    });
    let mut tally = runs.reduce(Tally::default, |a, b| Tally {
        wins: a.wins + b.wins,
        losses: a.losses + b.losses,
        longest: [0, 1]
            .map(|side| if b.longest[side].code > a.longest[side].code { b } else { a }.longest[side]),
    });
    for longest in tally.longest.iter_mut().filter(|longest| longest.code != DRAW) {
        while view.get(longest.slot as usize) != longest.code {
            longest.slot += 1;
        }
    }
    tally
}

/// The numbers of wins and losses, and the largest code of each.
#[inline(always)]
fn count(codes: &[Code]) -> ([u32; 2], [Code; 2]) {
    let (mut decided, mut losses, mut longest_win, mut longest_loss) = (0, 0, DRAW, DRAW);
    for &code in codes {
        let loss = if code::is_loss(code) { code } else { DRAW };
        decided += u32::from(code != DRAW);
        losses += u32::from(code::is_loss(code));
        (longest_win, longest_loss) = (longest_win.max(code - loss), longest_loss.max(loss));
    }
    ([decided - losses, losses], [longest_win, longest_loss])
}
