//! Building the successors of a chunk of positions.

use core::ops::Range;

use super::Chunk;
use super::chains::{Followed, follow};
use super::memory::PositionColumns;
use super::replies::Replies;
use super::simple;
use super::simple::jump_ends;
use super::trails::Trail;
use crate::DraughtsRules;
use crate::batch::positions::Positions;
use crate::batch::row::Row;
use crate::batch::task::Listing;
use crate::batch::vector::loops::{for_each_bit, for_each_bit_of_pair};
use crate::batch::vector::queue::Queue;
use crate::batch::vector::streams::Appender;
use crate::board::direction::Direction::{NorthEast, NorthWest};
use crate::board::layout::chequered::{Layout, union};
use crate::cpu::bits::Word;
use crate::cpu::lanes::Lanes;
use crate::draughts::scan::Scan;
use crate::draughts::{GameRules, WordOf};
use crate::generator::Generator;

pub fn run<R: GameRules, V: Lanes<Word = WordOf<R>>>(
    chunk: Chunk<'_, R>,
    listing: Listing,
    into: &mut Positions<WordOf<R>>,
    replies: Option<&mut u64>,
) {
    let Chunk { rules, variant, positions, rows, memory } = chunk;
    let (start, (columns, trails, _)) = (rows.start, memory.split());
    let [steps, jumps, chains] = sort::<R, V>(rules, positions, rows, columns);
    let counted = add_steps::<R, V>(rules, steps, start, into, replies.is_some());
    if let Some(replies) = replies {
        *replies += counted;
    }
    add_jumps::<R::Layout, V>(rules.draughts(), jumps, start, into);
    follow::<R, V>(rules, variant, listing, chains, trails, |followed| match followed {
        Followed::Ends(ends, _) => add_chains::<R::Layout, V>(ends, start, into),
        Followed::Crowded(row, position) => {
            // Its steps, if it may make any, have been added.
            listing
                .visit_successors(position, true, &mut |next| into.push(Row::new(next.raw(), start + row)));
        }
    });
}

/// The most successors that a vector can have without a chain. At most four pieces can go to one square.
const fn most_added<V: Lanes>() -> usize {
    4 * V::Word::BITS as usize * V::LANES
}

/// The positions that may step, those with single jumps, and those with chains.
fn sort<'a, R: GameRules, V: Lanes<Word = WordOf<R>>>(
    rules: R,
    positions: &Positions<WordOf<R>>,
    rows: Range<usize>,
    columns: PositionColumns<'a, WordOf<R>>,
) -> [Queue<'a, WordOf<R>, 4>; 3] {
    inline_into!(V::enable, {
        let rules = rules.draughts();
        let (mut steps, mut jumps, mut chains) =
            (Queue::new(columns.steps), Queue::new(columns.jumps), Queue::new(columns.chains));
        let chunk = positions.chunk(rows);
        for row in chunk.vectors::<V>() {
            let position = chunk.load::<V>(row);
            let scan = position.scan::<R::Layout>(rules);
            let (has_chain, has_jump) = (simple::chains(&scan).occupied(), union(scan.victims).occupied());
            let must_jump = if rules.must_capture() { has_jump | has_chain } else { 0 };
            steps.push(((1 << V::LANES) - 1) ^ must_jump, position);
            jumps.push(has_jump & !has_chain, position);
            chains.push(has_chain, position);
        }
        [steps, jumps, chains]
    })
}

/// If `counts_replies`, it leaves out the successors whose moves sets can count, and returns those moves.
fn add_steps<R: GameRules, V: Lanes<Word = WordOf<R>>>(
    rules: R,
    queue: Queue<'_, WordOf<R>, 4>,
    start: usize,
    into: &mut Positions<WordOf<R>>,
    counts_replies: bool,
) -> u64 {
    inline_into!(V::enable, {
        let (mut queue, mut counted) = (queue, V::splat(0));
        into.append_for_each(
                queue.seal::<V>(),
                most_added::<V>(),
                #[inline(always)]
                |out, row| {
                    let position: Row<V> = queue.load(row);
                    let (scan, tag) = (position.scan::<R::Layout>(rules.draughts()), position.successor_tag(start));
                    let mut steps = scan.field.southern_ends(scan.men);
                    if counts_replies && (steps[0] | steps[1]).any() {
                        counted = counted.add(Replies::new(position, scan.field).to_steps(&mut steps));
                    }
                    push_steps(position, &scan, steps, tag, out);
                    for_each_bit!(king, _ in scan.sliders => {
                        let mut slides = union(scan.field.slides(king));
                        if counts_replies {
                            let lifted = Replies::new(Row { own: position.own ^ king, ..position }, scan.field.with_free(king));
                            counted = counted.add(lifted.to_slides(&mut slides));
                        }
                        for_each_bit!(to, lanes in slides => out.push(lanes, position.after_slide(king | to, tag)))
                    });
                },
            );
        counted.sum()
    })
}

#[inline(always)]
fn push_steps<L: Layout, V: Lanes>(
    position: Row<V>,
    scan: &Scan<L, V>,
    [mut along, mut across]: [V; 2],
    tag: V,
    out: &mut Appender<'_, V::Word>,
) {
    let (none, crowning_row) = (V::splat(0), scan.field.crowning_row());
    // The two axes have about as many steps, so one loop takes a step of each.
    while along.occupied() | across.occupied() != 0 {
        for (steps, north) in [(&mut along, NorthEast), (&mut across, NorthWest)] {
            let (lanes, south) = (steps.occupied(), steps.lowest());
            *steps = *steps ^ south;
            out.push(lanes, position.after_man(south | L::shift(south, north, 1), none, crowning_row, tag));
        }
    }
}

fn add_jumps<L: Layout, V: Lanes<Word = L::Word>>(
    rules: DraughtsRules,
    queue: Queue<'_, L::Word, 4>,
    start: usize,
    into: &mut Positions<L::Word>,
) {
    inline_into!(V::enable, {
        let mut queue = queue;
        into.append_for_each(
            queue.seal::<V>(),
            most_added::<V>(),
            #[inline(always)]
            |out, row| {
                let position: Row<V> = queue.load(row);
                let (scan, tag) = (position.scan::<L>(rules), position.successor_tag(start));
                let crowning_row = scan.field.crowning_row();
                for_each_bit_of_pair!([along, across], lanes in scan.victims_by_axis() => {
                    let ends = jump_ends::<L, V>([along, across]);
                    out.push(lanes, position.after_man(ends, along | across, crowning_row, tag))
                });
            },
        );
    });
}

fn add_chains<L: Layout, V: Lanes<Word = L::Word>>(
    ends: &mut Queue<'_, L::Word, 5>,
    start: usize,
    into: &mut Positions<L::Word>,
) {
    inline_into!(V::enable, {
        into.append_for_each(
            ends.seal::<V>(),
            most_added::<V>(),
            #[inline(always)]
            |out, row| {
                let end: Trail<V> = ends.load(row);
                let tag = end.origin().successor_tag(start);
                for_each_bit!(to, lanes in end.at => out.push(lanes, end.successor(to, tag)));
            },
        );
    });
}
