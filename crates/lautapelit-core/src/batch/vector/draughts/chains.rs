//! The positions of a chunk that have capture chains: finding the trails whose ends are their legal moves.
//! Ranking and merging are flat passes over all the ends, since a loop for each position would be mispredicted.

use super::memory::TrailColumns;
use super::trails::{Trail, Trails, row_of};
use crate::batch::row::Row;
use crate::batch::task::Listing;
use crate::batch::vector::queue::{CAPACITY, Column, Queue};
use crate::cpu::bits::Word;
use crate::cpu::lanes::Lanes;
use crate::draughts::{GameRules, WordOf};
use crate::generator::Generator;
use crate::position::any::AnyPosition;
use crate::rules::variant::Variant;
use crate::rules::variant::capture_priority::CapturePriority;

/// What following some chains has given.
pub enum Followed<'a, 'b, W> {
    /// The finished trails of some positions. Each square that one may end on is a legal move of its own.
    Ends(&'a mut Queue<'b, W, 5>, Group<'a, W>),
    /// A position, with its row, that has too many trails or stands beside one that has. It needs the scalar search.
    Crowded(usize, AnyPosition),
}

/// The positions that were followed together.
pub struct Group<'a, W> {
    pub tags: &'a [W],
    /// Free to use until the next group.
    pub by_row: &'a mut Column<W>,
}

/// Most positions have two or three trails, so that those of this many fit a queue.
const GROUP: usize = CAPACITY / 4;

/// Follows the chains in groups, which shrink if their trails do not fit.
#[inline(always)]
pub fn follow<R: GameRules, V: Lanes<Word = WordOf<R>>>(
    rules: R,
    variant: Variant,
    listing: Listing,
    mut chains: Queue<'_, WordOf<R>, 4>,
    TrailColumns { trails, by_row }: TrailColumns<'_, WordOf<R>>,
    mut finish: impl FnMut(Followed<'_, '_, WordOf<R>>),
) {
    let (mut start, mut size) = (0, GROUP);
    let _ = chains.seal::<V>();
    while start < chains.len() {
        let rows = start..chains.len().min(start + size);
        match Trails::follow::<R, V>(rules, &chains, rows.clone(), trails) {
            Some((mut ends, short)) => {
                if rules.draughts().capture_priority() != CapturePriority::Free {
                    drop_outranked(ends.columns(), &chains.columns::<Row<_>>().tag[rows.clone()], by_row);
                }
                if listing == Listing::Merged && ends.len() > short + 1 {
                    merge_rings(ends.columns(), short);
                }
                finish(Followed::Ends(
                    &mut ends,
                    Group { tags: &chains.columns::<Row<_>>().tag[rows.clone()], by_row },
                ));
            }
            None if size > V::LANES => {
                size = V::LANES.max(size / 4);
                continue;
            }
            None => {
                let Row { own, enemy, tag, kings } = chains.columns();
                for row in rows.clone() {
                    let raw =
                        Row { own: own[row], enemy: enemy[row], tag: tag[row], kings: kings[row] }.raw();
                    finish(Followed::Crowded(row_of(tag[row]), AnyPosition::from_raw(variant, raw)));
                }
            }
        }
        start = rows.end;
    }
}

/// A trail's rank is the top of its tag, so the best of a position has the highest tag.
#[inline(always)]
fn drop_outranked<W: Word>(Trail { at, rest }: Trail<&mut [W]>, positions: &[W], best: &mut Column<W>) {
    for &tag in positions {
        best[row_of(tag)] = tag;
    }
    for &tag in &*rest.tag {
        best[row_of(tag)] = best[row_of(tag)].max(tag);
    }
    for (at, &tag) in at.iter_mut().zip(&*rest.tag) {
        *at = *at & W::when(tag == best[row_of(tag)]);
    }
}

/// Of the paths of one piece that take the same pieces, only the first to end on a square keeps it.
fn merge_rings<W: Word>(Trail { at, rest }: Trail<&mut [W]>, short: usize) {
    let capture =
        |&end: &u16| (rest.tag[usize::from(end)], rest.own[usize::from(end)], rest.enemy[usize::from(end)]);
    let (mut long, mut len) = ([0_u16; CAPACITY], 0);
    for (end, at) in at.iter().enumerate().skip(short) {
        long[len] = end as u16;
        len += usize::from(at.any());
    }
    long[..len].sort_unstable_by_key(capture);
    for alike in long[..len].chunk_by(|a, b| capture(a) == capture(b)) {
        let mut taken = W::default();
        for &end in alike {
            let at = &mut at[usize::from(end)];
            (*at, taken) = (*at & !taken, *at | taken);
        }
    }
}
