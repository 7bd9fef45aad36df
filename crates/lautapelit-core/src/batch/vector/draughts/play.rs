//! Playing a chosen move in each of a chunk of positions. The moves are counted in the scalar generator's order.

use alloc::vec::Vec;
use core::ops::Range;

use super::Chunk;
use super::chains::{Followed, follow};
use super::count::add_ends;
use super::simple;
use super::simple::{north_of, south_of};
use super::trails::{Trail, row_of};
use crate::batch::positions::Positions;
use crate::batch::row::Row;
use crate::batch::task::{Counts, Listing, chosen};
use crate::batch::vector::loops::for_each_bit;
use crate::batch::vector::picker::Picker;
use crate::batch::vector::queue::{Column, Queue};
use crate::board::layout::chequered::{Layout, union};
use crate::cpu::bits::{Bits, Word};
use crate::cpu::lanes::Lanes;
use crate::draughts::position::DraughtsPosition;
use crate::draughts::scan::Scan;
use crate::draughts::{GameRules, WordOf};
use crate::generator::Generator;
use crate::generator::rule_source::House;
use crate::{DraughtsRules, Move, Variant};

pub fn run<R: GameRules, V: Lanes<Word = WordOf<R>>>(
    chunk: Chunk<'_, R>,
    choices: &[u32],
    counts: &mut [u32],
) {
    let Chunk { rules, variant, positions, rows, memory } = chunk;
    let (start, (columns, trails, moves)) = (rows.start, memory.split());
    let chains =
        play_simple::<R::Layout, V>(rules.draughts(), positions, rows, columns.chains, choices, counts);
    inline_into!(V::enable, {
        follow::<R, V>(
            rules,
            variant,
            Listing::Merged,
            chains,
            trails,
            #[inline(always)]
            |followed| match followed {
                Followed::Ends(ends, chains) => {
                    add_ends::<V>(ends, &mut Counts::Each(counts));
                    let mut chunk = Chains::<R::Layout> { variant, positions, start, moves };
                    chunk.play(ends, chains.tags, chains.by_row, choices, counts);
                }
                Followed::Crowded(row, position) => {
                    counts[row] = position.count_legal() as u32;
                    if let Some(m) = position.nth_legal(chosen(choices[row], counts[row])) {
                        positions.set(start + row, Row::new(position.after(m).raw(), 0));
                    }
                }
            },
        );
    });
}

/// Returns the positions that have a chain. They stay as they were, with a count of 0.
fn play_simple<'a, L: Layout, V: Lanes<Word = L::Word>>(
    rules: DraughtsRules,
    positions: &mut Positions<L::Word>,
    rows: Range<usize>,
    chains: &'a mut [Column<L::Word>; 4],
    choices: &[u32],
    counts: &mut [u32],
) -> Queue<'a, L::Word, 4> {
    inline_into!(V::enable, {
        let (mut chunk, mut chains) = (positions.chunk_mut(rows), Queue::new(chains));
        for row in chunk.vectors::<V>() {
            let position = chunk.load::<V>(row);
            let scan = position.scan::<L>(rules);
            let has_chain = simple::chains(&scan);
            chains.push(has_chain.occupied(), position);

            let quiet = (union(scan.victims) | has_chain).is_empty();
            let (steppers, victims) = (scan.field.steppers(scan.men & quiet), scan.victims_by_axis());
            let of_men =
                [steppers[0] | victims[0].unless(has_chain), steppers[1] | victims[1].unless(has_chain)];
            let count = simple::count(&scan, of_men, scan.kings & quiet);
            count.store_narrow(&mut counts[row..]);
            chunk.store(
                row,
                after_chosen(position, &scan, of_men, quiet, Picker::new(&choices[row..], count)),
            );
        }
        chains
    })
}

/// `of_men` has, by axis, the men that step in the `quiet` lanes and the pieces that they jump in the others.
#[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
fn after_chosen<L: Layout, V: Lanes>(
    position: Row<V>,
    scan: &Scan<L, V>,
    of_men: [V; 2],
    quiet: V,
    mut picker: Picker<V>,
) -> Row<V> {
    let (field, mut slider) = (scan.field, V::splat(0));
    let on_axis = [picker.offer(of_men[0], of_men[0].ones()), picker.offer(of_men[1], of_men[1].ones())];
    for_each_bit!(king, _ in scan.kings & quiet => {
        let slides = union(field.slides(king));
        slider = slider | (king & picker.offer(slides, slides.ones()))
    });
    let picked = picker.set.nth(picker.index);

    let by_axis = [picked & on_axis[0], picked & on_axis[1]];
    let (north, south) = (north_of::<L, V>(by_axis), south_of::<L, V>(by_axis));
    let of_man = quiet.blend(field.white.blend(north, south) | picked, north | south).unless(slider);
    let of_king = (slider | picked) & !slider.is_empty();
    let moved = position.after_man(of_man, picked & !quiet, field.crowning_row(), position.tag ^ V::splat(1));
    let stays = picked.is_empty();
    Row {
        own: stays.blend(position.own, moved.own),
        enemy: stays.blend(position.enemy, moved.enemy ^ of_king),
        tag: stays.blend(position.tag, moved.tag),
        kings: moved.kings ^ of_king,
    }
}

/// The chunk in which some positions with chains are still to be played.
struct Chains<'a, L: Layout> {
    variant: Variant,
    positions: &'a mut Positions<L::Word>,
    start: usize,
    moves: &'a mut Vec<Move>,
}

impl<L: Layout> Chains<'_, L> {
    /// Each step is a flat pass, since a loop for each position would be mispredicted.
    #[inline(always)]
    fn play(
        &mut self,
        ends: &mut Queue<'_, L::Word, 5>,
        tags: &[L::Word],
        next: &mut Column<L::Word>,
        choices: &[u32],
        counts: &[u32],
    ) {
        // The moves are gathered position by position, and `next` tells where a position's next one goes.
        let mut total = 0;
        for row in tags.iter().map(|&tag| row_of(tag)) {
            (next[row], total) = (Bits::splat(total), total + u64::from(counts[row]));
        }
        self.moves.resize(self.moves.len().max(total as usize), Move::BLANK);

        let Trail { at, rest } = ends.columns();
        for (end, &at) in at.iter().enumerate() {
            let row = row_of(rest.tag[end]);
            let before = self.positions.get(self.start + row);
            let (from, captured) =
                ((before.own ^ rest.own[end]).lowest_index() % 64, before.enemy ^ rest.enemy[end]);
            let crowns = !before.kings.has(from) & (rest.kings[end] & at).any();
            for to in at.indexes() {
                self.moves[next[row].into() as usize] =
                    Move::new(self.variant.board(), from, to, Move::fold(captured.into()), crowns);
                next[row] = next[row].add(Bits::splat(1));
            }
        }

        for row in tags.iter().map(|&tag| row_of(tag)) {
            let (count, end) = (counts[row], next[row].into() as usize);
            if let Some(m) =
                nth_lowest(&mut self.moves[end - count as usize..end], chosen(choices[row], count))
            {
                let position = DraughtsPosition::<House<L>>::from_raw(
                    self.variant,
                    self.positions.get(self.start + row).raw(),
                );
                self.positions.set(self.start + row, Row::new(position.after(m).raw(), 0));
            }
        }
    }
}

#[inline(always)]
fn nth_lowest(moves: &mut [Move], n: usize) -> Option<Move> {
    // One or two moves, the usual case, take no further branch.
    if moves.len() <= 2 {
        let (first, last) = (*moves.first()?, *moves.last()?);
        return Some(core::hint::select_unpredictable((first < last) == (n == 0), first, last));
    }
    moves.sort_unstable();
    moves.get(n).copied()
}
