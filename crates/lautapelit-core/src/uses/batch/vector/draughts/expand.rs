//! Building the successors of a chunk of positions.

use core::ops::Range;

use super::chains::{Followed, follow};
use super::memory::{Memory, PositionColumns};
use super::simple;
use super::simple::{jump_ends, specialized};
use super::trails::Trail;
use crate::games::generator::Generator;
use crate::ground::bits::Word;
use crate::ground::cpu::lanes::Lanes;
use crate::ground::layout::chequered::Direction::{NorthEast, NorthWest};
use crate::ground::layout::chequered::{Layout, union};
use crate::uses::batch::positions::Positions;
use crate::uses::batch::row::Row;
use crate::uses::batch::task::Listing;
use crate::uses::batch::vector::loops::{for_each_bit, for_each_bit_of_pair};
use crate::uses::batch::vector::queue::Queue;
use crate::vocabulary::variant::Variant;
use crate::vocabulary::variant::draughts_rules::DraughtsRules;

pub fn run<L: Layout, V: Lanes<Word = L::Word>>(
    variant: Variant,
    positions: &Positions<L::Word>,
    rows: Range<usize>,
    memory: &mut Memory<L::Word>,
    listing: Listing,
    into: &mut Positions<L::Word>,
) {
    let (rules, start, (columns, trails, _)) = (variant.as_draughts(), rows.start, memory.split());
    let [steps, jumps, chains] = sort::<L, V>(rules, positions, rows, columns);
    add_steps::<L, V>(rules, steps, start, into);
    add_jumps::<L, V>(rules, jumps, start, into);
    follow::<L, V>(variant, listing, chains, trails, |followed| match followed {
        Followed::Ends(ends, _) => add_chains::<L, V>(ends, start, into),
        Followed::Crowded(row, position) => {
            listing.visit_successors(position, |next| into.push(Row::new(next.raw(), start + row)));
        }
    });
}

/// The most successors that a vector can have without a chain. At most four pieces can go to one square.
const fn most_added<V: Lanes>() -> usize {
    4 * V::Word::BITS as usize * V::LANES
}

/// The positions with no capture, those with single jumps, and those with chains.
fn sort<'a, L: Layout, V: Lanes<Word = L::Word>>(
    rules: DraughtsRules,
    positions: &Positions<L::Word>,
    rows: Range<usize>,
    columns: PositionColumns<'a, L::Word>,
) -> [Queue<'a, L::Word, 4>; 3] {
    specialized::<L, V, _>(
        rules,
        #[inline(always)]
        move |rules| {
            let (mut steps, mut jumps, mut chains) =
                (Queue::new(columns.steps), Queue::new(columns.jumps), Queue::new(columns.chains));
            let chunk = positions.chunk(rows);
            for row in chunk.vectors::<V>() {
                let position = chunk.load::<V>(row);
                let scan = position.scan::<L>(rules);
                let (has_chain, has_jump) =
                    (simple::chains(&scan).occupied(), union(scan.victims).occupied());
                steps.push(((1 << V::LANES) - 1) ^ (has_jump | has_chain), position);
                jumps.push(has_jump & !has_chain, position);
                chains.push(has_chain, position);
            }
            [steps, jumps, chains]
        },
    )
}

fn add_steps<L: Layout, V: Lanes<Word = L::Word>>(
    rules: DraughtsRules,
    queue: Queue<'_, L::Word, 4>,
    start: usize,
    into: &mut Positions<L::Word>,
) {
    V::enable(
        #[inline(always)]
        move || {
            let (mut queue, none) = (queue, V::splat(0));
            into.append_for_each(queue.seal::<V>(), most_added::<V>(), #[inline(always)] |out, row| {
            let position: Row<V> = queue.load(row);
            let (scan, tag) = (position.scan::<L>(rules), position.successor_tag(start));
            let ([mut along, mut across], crowning_row) = (scan.field.southern_ends(scan.men), scan.field.crowning_row());
            // The two axes have about as many steps, so one loop takes a step of each.
            loop { let lanes = [along.occupied(), across.occupied()]; if lanes[0] | lanes[1] == 0 { break; }
                let south = [along.lowest(), across.lowest()];
                (along, across) = (along ^ south[0], across ^ south[1]);
                let ends = [south[0] | L::shift(south[0], NorthEast, 1), south[1] | L::shift(south[1], NorthWest, 1)];
                out.push(lanes[0], position.after_man(ends[0], none, crowning_row, tag));
                out.push(lanes[1], position.after_man(ends[1], none, crowning_row, tag));
            }
            for_each_bit!(king, _ in scan.kings => {
                for_each_bit!(to, lanes in union(scan.field.slides(king)) => out.push(lanes, position.after_slide(king | to, tag)))
            });
        });
        },
    );
}

fn add_jumps<L: Layout, V: Lanes<Word = L::Word>>(
    rules: DraughtsRules,
    queue: Queue<'_, L::Word, 4>,
    start: usize,
    into: &mut Positions<L::Word>,
) {
    V::enable(
        #[inline(always)]
        move || {
            let mut queue = queue;
            into.append_for_each(queue.seal::<V>(), most_added::<V>(), #[inline(always)] |out, row| {
            let position: Row<V> = queue.load(row);
            let (scan, tag) = (position.scan::<L>(rules), position.successor_tag(start));
            let crowning_row = scan.field.crowning_row();
            for_each_bit_of_pair!([along, across], lanes in scan.victims_by_axis() => {
                out.push(lanes, position.after_man(jump_ends::<L, V>([along, across]), along | across, crowning_row, tag))
            });
        });
        },
    );
}

fn add_chains<L: Layout, V: Lanes<Word = L::Word>>(
    ends: &mut Queue<'_, L::Word, 5>,
    start: usize,
    into: &mut Positions<L::Word>,
) {
    V::enable(
        #[inline(always)]
        move || {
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
        },
    );
}
