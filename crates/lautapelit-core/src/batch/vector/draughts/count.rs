//! Counting the moves of a chunk of positions.

use core::ops::Range;

use super::chains::{Followed, follow};
use super::memory::Memory;
use super::simple;
use super::simple::specialized;
use super::trails::{Trail, row_of};
use crate::batch::positions::Positions;
use crate::batch::row::{Row, tagged_row};
use crate::batch::task::Listing;
use crate::batch::vector::queue::{Column, Queue};
use crate::board::layout::chequered::{Layout, union};
use crate::cpu::bits::Word;
use crate::cpu::lanes::Lanes;
use crate::rules::variant::Variant;
use crate::rules::variant::draughts_rules::DraughtsRules;

pub fn run<L: Layout, V: Lanes<Word = L::Word>>(
    variant: Variant,
    positions: &Positions<L::Word>,
    rows: Range<usize>,
    memory: &mut Memory<L::Word>,
    listing: Listing,
    counts: &mut [u32],
) {
    let (rules, (columns, trails, _)) = (variant.as_draughts(), memory.split());
    let chains = count_simple::<L, V>(rules, positions, rows, columns.chains, counts);
    let long = count_short_chains::<L, V>(rules, chains, columns.jumps, trails.by_row, counts);
    V::enable(
        #[inline(always)]
        || {
            follow::<L, V>(
                variant,
                listing,
                long,
                trails,
                #[inline(always)]
                |followed| match followed {
                    Followed::Ends(ends, _) => add_ends(ends, counts),
                    Followed::Crowded(row, position) => counts[row] = listing.count(position),
                },
            );
        },
    );
}

/// Counts the moves that are no chain, and returns the positions that have one. If a capture is compulsory, their
/// counts mean nothing yet.
fn count_simple<'a, L: Layout, V: Lanes<Word = L::Word>>(
    rules: DraughtsRules,
    positions: &Positions<L::Word>,
    rows: Range<usize>,
    chains: &'a mut [Column<L::Word>; 4],
    counts: &mut [u32],
) -> Queue<'a, L::Word, 4> {
    specialized::<L, V, _>(
        rules,
        #[inline(always)]
        move |rules| {
            let (chunk, mut chains) = (positions.chunk(rows), Queue::new(chains));
            for row in chunk.vectors::<V>() {
                let position = chunk.load::<V>(row);
                let scan = position.scan::<L>(rules);
                chains.push(simple::chains(&scan).occupied(), position);

                let (victims, jumps) = (scan.victims_by_axis(), union(scan.victims));
                let count = if rules.must_capture() {
                    let steps = scan.field.southern_ends(scan.men.unless(jumps));
                    simple::count(
                        &scan,
                        [steps[0] | victims[0], steps[1] | victims[1]],
                        scan.kings.unless(jumps),
                    )
                } else {
                    let single_jumps = V::total_ones(victims).unless(simple::chains(&scan));
                    simple::count(&scan, scan.field.southern_ends(scan.men), scan.kings).add(single_jumps)
                };
                count.store_narrow(&mut counts[row..row + V::LANES]);
            }
            chains
        },
    )
}

/// Counts the captures of the positions that have only short chains of men. Returns the others, with none counted.
fn count_short_chains<'a, L: Layout, V: Lanes<Word = L::Word>>(
    rules: DraughtsRules,
    chains: Queue<'_, L::Word, 4>,
    long: &'a mut [Column<L::Word>; 4],
    found: &mut Column<L::Word>,
    counts: &mut [u32],
) -> Queue<'a, L::Word, 4> {
    specialized::<L, V, _>(
        rules,
        #[inline(always)]
        move |rules| {
            let (mut chains, mut long) = (chains, Queue::new(long));
            for row in chains.seal::<V>() {
                let position: Row<V> = chains.load(row);
                let scan = position.scan::<L>(rules);
                let short = scan.short_chains();
                let needs_search = short.needs_search | scan.victims_of_kings();
                long.push(needs_search.occupied(), position);
                short.count.unless(needs_search).store(&mut found[row..]);
            }
            for (&tag, &count) in chains.columns::<Row<_>>().tag.iter().zip(&*found) {
                let steps = if rules.must_capture() { 0 } else { counts[tagged_row(tag)] };
                counts[tagged_row(tag)] = steps + count.into() as u32;
            }
            long
        },
    )
}

/// Adds a move for each square that a finished trail may end on.
#[inline(always)]
pub fn add_ends<W: Word>(ends: &mut Queue<'_, W, 5>, counts: &mut [u32]) {
    let Trail { at, rest } = ends.columns();
    for (at, &tag) in at.iter().zip(&*rest.tag) {
        counts[row_of(tag)] += at.count();
    }
}
