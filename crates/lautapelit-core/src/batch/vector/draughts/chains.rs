//! The positions of a chunk that have capture chains: finding the trails whose ends are their legal moves.
//! Ranking and merging are flat passes over all the ends, since a loop for each position would be mispredicted.

use alloc::vec::Vec;

use super::memory::TrailColumns;
use super::trails::{Trail, Trails, row_of};
use crate::batch::row::Row;
use crate::batch::task::Listing;
use crate::batch::vector::queue::{CAPACITY, Column, Queue};
use crate::cpu::bits::Word;
use crate::cpu::lanes::Lanes;
use crate::draughts::{GameRules, WordOf};
use crate::generator::Generator;
use crate::{AnyPosition, CapturePriority, Variant};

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
    TrailColumns { trails, by_row, slots }: TrailColumns<'_, WordOf<R>>,
    mut finish: impl FnMut(Followed<'_, '_, WordOf<R>>),
) {
    let (mut start, mut size) = (0, GROUP);
    let _ = chains.seal::<V>();
    while start < chains.len() {
        let rows = start..chains.len().min(start + size);
        match Trails::follow::<R, V>(rules, &chains, rows.clone(), trails) {
            Some((mut ends, short)) => {
                match rules.draughts().capture_priority() {
                    CapturePriority::Free => {}
                    priority => drop_outranked(ends.columns(), priority, by_row),
                }
                if listing == Listing::Merged && ends.len() > short + 1 {
                    merge_rings(ends.columns(), short, slots);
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
fn drop_outranked<W: Word>(
    Trail { at, rest }: Trail<&mut [W]>,
    priority: CapturePriority,
    best: &mut Column<W>,
) {
    // The ends come shortest first, so a position's last one is its best if nothing else counts.
    for &tag in &*rest.tag {
        best[row_of(tag)] = tag;
    }
    if priority != CapturePriority::Most {
        for &tag in &*rest.tag {
            if tag > best[row_of(tag)] {
                best[row_of(tag)] = tag;
            }
        }
    }
    for (at, &tag) in at.iter_mut().zip(&*rest.tag) {
        *at = *at & W::when(tag == best[row_of(tag)]);
    }
}

/// Of the paths of one piece that take the same pieces, only the first to end on a square keeps it.
#[inline(always)]
fn merge_rings<W: Word>(Trail { at, rest }: Trail<&mut [W]>, short: usize, slots: &mut Vec<u16>) {
    let capture = |end: usize| [rest.tag[end], rest.own[end], rest.enemy[end]];
    // A hash table of the ends so far, mostly empty so that its branches are predictable. Each is stored plus one.
    let size = (8 * (at.len() - short)).next_power_of_two();
    slots.clear();
    slots.resize(size, 0);
    for end in short..at.len() {
        let [tag, own, enemy] = capture(end).map(Into::<u64>::into);
        let hash = (enemy ^ own.rotate_left(23) ^ tag.rotate_left(41)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (hash >> 48) as usize & (size - 1);
        while let Some(other) = usize::from(slots[slot]).checked_sub(1) {
            if capture(other) == capture(end) {
                at[end] = at[end] & !at[other];
            }
            slot = (slot + 1) & (size - 1);
        }
        slots[slot] = end as u16 + 1;
    }
}
