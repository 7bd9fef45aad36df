//! Counting the moves of a chunk of positions. Each pass counts what it can, and leaves the rest to a slower one.

use core::ops::Range;

use super::Chunk;
use super::chains::{Followed, follow};
use super::trails::{Trail, row_of};
use crate::batch::positions::Positions;
use crate::batch::row::Row;
use crate::batch::task::{Counts, Listing};
use crate::batch::vector::queue::{Column, Queue};
use crate::board::direction::each_direction;
use crate::board::layout::chequered::{Layout, union};
use crate::cpu::bits::Word;
use crate::cpu::lanes::Lanes;
use crate::draughts::scan::Scan;
use crate::draughts::{GameRules, WordOf};
use crate::{DraughtsRules, KingLanding};

pub fn run<R: GameRules, V: Lanes<Word = WordOf<R>>>(
    chunk: Chunk<'_, R>,
    listing: Listing,
    mut counts: Counts<'_>,
) {
    let Chunk { rules, variant, positions, rows, memory } = chunk;
    let (columns, trails, _) = memory.split();
    let queues = [columns.chains, columns.jumps].map(Queue::new);
    let [chains, long] = count_simple::<R, V>(rules, positions, rows, queues, &mut counts);
    let long = count_short_chains::<R, V>(rules, chains, long, trails.by_row, &mut counts);
    inline_into!(V::enable, {
        follow::<R, V>(
            rules,
            variant,
            listing,
            long,
            trails,
            #[inline(always)]
            |followed| match followed {
                Followed::Ends(ends, _) => add_ends::<V>(ends, &mut counts),
                Followed::Crowded(row, position) => counts.add(row, listing.count(position, true)),
            },
        );
    });
}

/// Counts steps, slides and single jumps. Returns the positions that have chains of men alone, and those that have
/// longer captures by a king. None of their captures is counted.
fn count_simple<'a, R: GameRules, V: Lanes<Word = WordOf<R>>>(
    rules: R,
    positions: &Positions<WordOf<R>>,
    rows: Range<usize>,
    queues: [Queue<'a, WordOf<R>, 4>; 2],
    counts: &mut Counts<'_>,
) -> [Queue<'a, WordOf<R>, 4>; 2] {
    inline_into!(V::enable, {
        let (rules, chunk, [mut chains, mut long]) = (rules.draughts(), positions.chunk(rows), queues);
        let mut counter = counts.counter::<V>();
        for row in chunk.vectors::<V>() {
            let position = chunk.load::<V>(row);
            // Two copies, so that the one without kings has the registers to itself.
            let (count, has_chain) = if (position.own & position.kings).any() {
                count_vector::<R::Layout, V>(position, rules, Some(&mut long))
            } else {
                count_vector::<R::Layout, V>(position, rules, None)
            };
            chains.push(has_chain.occupied(), position);
            counter.set(row, count);
        }
        counter.finish();
        [chains, long]
    })
}

/// The moves that need no further pass, and what is not empty where men have chains. With no queue for the kings'
/// longer captures, it takes no notice of kings.
#[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
fn count_vector<L: Layout, V: Lanes>(
    position: Row<V>,
    rules: DraughtsRules,
    long: Option<&mut Queue<'_, V::Word, 4>>,
) -> (V, V) {
    let scan = position.scan::<L>(rules);
    let (mut complications, jumps, victims) =
        (scan.complications(), union(scan.victims), scan.victims_by_axis());
    let steps = scan.field.southern_ends(scan.free_to_step(scan.men, jumps));
    // Where a capture is compulsory, a position has only one of the two, and they are counted together.
    let (mut quiet, mut captures) = match rules.must_capture() {
        true => (V::splat(0), V::total_ones([steps[0] | victims[0], steps[1] | victims[1]])),
        false => (V::total_ones(steps), V::total_ones(victims)),
    };
    if let Some(long) = long {
        let reach = scan.field.reach(scan.kings);
        let slides = V::total_ones(each_direction!(way => reach[way.place()] & scan.field.free));
        let of_kings = each_direction!(way => reach[way.place()] & scan.field.exposed(scan.jumpable, way));
        let kings_jump = union(of_kings);
        quiet = quiet.add(scan.free_to_step(slides, jumps | kings_jump));
        if kings_jump.any() {
            let (by_kings, goes_on) = single_jumps_of_kings(&scan, of_kings);
            let by_men =
                if rules.capture_priority().prefers_king() { V::splat(0) } else { V::total_ones(victims) };
            let needs_search = (goes_on | complications) & !kings_jump.is_empty();
            long.push(needs_search.occupied(), position);
            captures = kings_jump.is_empty().blend(captures, by_kings.add(by_men).unless(needs_search));
            complications = complications.unless(kings_jump);
        }
    }
    (quiet.add(captures.unless(complications)), complications)
}

/// The number of the kings' captures of `victims`, which are by direction. It is right only where the second set is
/// empty: no king can jump again, and the jumps rank alike.
#[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
fn single_jumps_of_kings<L: Layout, V: Lanes>(scan: &Scan<L, V>, victims: [V; 4]) -> (V, V) {
    let (field, rules) = (scan.field, scan.field.rules);
    if rules.paths_multiply() || rules.king_landing() != KingLanding::Any {
        return (V::splat(0), union(victims));
    }
    let landings =
        each_direction!(way => L::shift(field.flight(victims[way.place()], way), way, 1) & field.free);
    // A second jump goes straight on or across, so the square that the king has left plays no part in it.
    let onward = union(each_direction!(way => {
        let starts = landings[way.place()] | landings[way.place() ^ 1] | landings[way.place() ^ 3];
        field.victim_of_king(starts, scan.jumpable, way)
    }));
    let outranking =
        if rules.capture_priority().counts_kings() { union(victims) & scan.enemy_kings } else { V::splat(0) };
    (V::total_ones(landings), onward | outranking)
}

/// Counts the captures of the positions whose chains are short, and adds the others to `long`.
fn count_short_chains<'a, R: GameRules, V: Lanes<Word = WordOf<R>>>(
    rules: R,
    chains: Queue<'_, WordOf<R>, 4>,
    long: Queue<'a, WordOf<R>, 4>,
    found: &mut Column<WordOf<R>>,
    counts: &mut Counts<'_>,
) -> Queue<'a, WordOf<R>, 4> {
    inline_into!(V::enable, {
        let (rules, mut chains, mut long, mut total) = (rules.draughts(), chains, long, V::splat(0));
        for row in chains.seal::<V>() {
            let position: Row<V> = chains.load(row);
            let short = position.scan::<R::Layout>(rules).short_chains();
            long.push(short.needs_search.occupied(), position);
            let count = short.count.unless(short.needs_search);
            count.store(&mut found[row..]);
            total = total.add(count);
        }
        match counts {
            Counts::Total(sum) => **sum += total.sum(),
            Counts::Each(counts) => {
                for (&tag, &count) in chains.columns::<Row<_>>().tag.iter().zip(&*found) {
                    counts[row_of(tag)] += count.into() as u32;
                }
            }
        }
        long
    })
}

/// Adds a move for each square that a finished trail may end on.
#[inline(always)]
pub fn add_ends<V: Lanes>(ends: &mut Queue<'_, V::Word, 5>, counts: &mut Counts<'_>) {
    match counts {
        Counts::Total(sum) => {
            let mut total = V::splat(0);
            for row in ends.seal::<V>() {
                total = total.add(ends.load::<V, Trail<V>>(row).at.ones());
            }
            **sum += total.sum();
        }
        Counts::Each(counts) => {
            let Trail { at, rest } = ends.columns();
            for (at, &tag) in at.iter().zip(&*rest.tag) {
                counts[row_of(tag)] += at.count();
            }
        }
    }
}
