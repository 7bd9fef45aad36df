//! Counting the moves of a chunk of positions.

use core::ops::Range;

use super::Chunk;
use super::chains::{Followed, follow};
use super::simple;
use super::trails::{Trail, row_of};
use crate::batch::positions::Positions;
use crate::batch::row::{Row, tagged_row};
use crate::batch::task::Listing;
use crate::batch::vector::queue::{Column, Queue};
use crate::board::layout::chequered::union;
use crate::cpu::bits::Word;
use crate::cpu::lanes::Lanes;
use crate::draughts::{GameRules, WordOf};

pub fn run<R: GameRules, V: Lanes<Word = WordOf<R>>>(
    chunk: Chunk<'_, R>,
    listing: Listing,
    counts: &mut [u32],
) {
    let Chunk { rules, variant, positions, rows, memory } = chunk;
    let (columns, trails, _) = memory.split();
    let chains = count_simple::<R, V>(rules, positions, rows, columns.chains, counts);
    let long = count_short_chains::<R, V>(rules, chains, columns.jumps, trails.by_row, counts);
    V::enable(
        #[inline(always)]
        || {
            follow::<R, V>(
                rules,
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
fn count_simple<'a, R: GameRules, V: Lanes<Word = WordOf<R>>>(
    rules: R,
    positions: &Positions<WordOf<R>>,
    rows: Range<usize>,
    chains: &'a mut [Column<WordOf<R>>; 4],
    counts: &mut [u32],
) -> Queue<'a, WordOf<R>, 4> {
    V::enable(
        #[inline(always)]
        move || {
            let rules = rules.draughts();
            let (chunk, mut chains) = (positions.chunk(rows), Queue::new(chains));
            for row in chunk.vectors::<V>() {
                let position = chunk.load::<V>(row);
                let scan = position.scan::<R::Layout>(rules);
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
fn count_short_chains<'a, R: GameRules, V: Lanes<Word = WordOf<R>>>(
    rules: R,
    chains: Queue<'_, WordOf<R>, 4>,
    long: &'a mut [Column<WordOf<R>>; 4],
    found: &mut Column<WordOf<R>>,
    counts: &mut [u32],
) -> Queue<'a, WordOf<R>, 4> {
    V::enable(
        #[inline(always)]
        move || {
            let rules = rules.draughts();
            let (mut chains, mut long) = (chains, Queue::new(long));
            for row in chains.seal::<V>() {
                let position: Row<V> = chains.load(row);
                let scan = position.scan::<R::Layout>(rules);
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
