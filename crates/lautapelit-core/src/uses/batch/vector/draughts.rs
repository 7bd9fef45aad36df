//! The draughts kernels for steps, slides and single jumps. They set other captures aside for [`Chains`].

use core::ops::Range;

use super::chains::{CHUNK, Chains};
use super::{Picker, for_each_bit, load_choices, scan_of};
use crate::games::draughts::scan::Scan;
use crate::ground::cpu::lanes::{Kernel, Lanes, Vectors};
use crate::ground::cpu::vector_set::VectorSet;
use crate::ground::layout::chequered::Direction::{NorthEast, NorthWest, SouthEast, SouthWest};
use crate::ground::layout::chequered::{Eight, Layout, Ten, union};
use crate::uses::batch::rows::{Positions, child_tags};
use crate::uses::batch::task::Task;
use crate::vocabulary::variant::Variant;
use crate::vocabulary::variant::draughts_rules::DraughtsRules;

/// A layout, and the vector that holds its words.
pub trait Vectorised: Layout {
    type In<V: Vectors>: Lanes<Word = Self::Word>;
}

impl Vectorised for Eight {
    type In<V: Vectors> = V::Narrow;
}

impl Vectorised for Ten {
    type In<V: Vectors> = V::Wide;
}

pub fn run<L: Vectorised>(
    vectors: VectorSet,
    variant: Variant,
    positions: &mut Positions<L::Word>,
    chains: &mut Chains<L>,
    mut task: Task<'_, Positions<L::Word>>,
) {
    let all = if let Task::Expand { range, .. } = &task { range.clone() } else { 0..positions.len() };
    for start in all.clone().step_by(CHUNK) {
        let rows = start..all.end.min(start + CHUNK);
        vectors.run(Work { variant, positions, rows, chains, task: &mut task });
    }
}

struct Work<'a, 'b, L: Layout> {
    variant: Variant,
    positions: &'a mut Positions<L::Word>,
    /// At most a chunk of them.
    rows: Range<usize>,
    chains: &'a mut Chains<L>,
    task: &'a mut Task<'b, Positions<L::Word>>,
}

impl<L: Vectorised> Kernel for Work<'_, '_, L> {
    #[inline(always)]
    fn run<V: Vectors>(mut self) {
        self.chains.clear();
        self.handle_simple_moves::<L::In<V>>();
        if let Task::Count { counts } = self.task {
            self.chains.count_short::<L::In<V>>(self.variant.as_draughts(), &mut counts[self.rows.start..]);
        }
        if !self.chains.is_empty() {
            self.chains.follow::<L::In<V>>(self.variant.as_draughts());
            self.handle_chains();
        }
    }
}

impl<L: Layout> Work<'_, '_, L> {
    #[inline(always)]
    fn handle_simple_moves<V: Lanes<Word = L::Word>>(&mut self) {
        let (rules, Range { start, end }) = (self.variant.as_draughts(), self.rows.clone());
        let (positions, chains) = (&mut *self.positions, &mut *self.chains);
        match self.task {
            Task::Count { counts } => {
                for row in (start..end).step_by(V::LANES) {
                    let block = Block::<L, V>::new(rules, positions.load(row, end), row - start, chains);
                    block.count().store_narrow(&mut counts[row..]);
                }
            }
            Task::Expand { into, .. } => {
                for row in (start..end).step_by(V::LANES) {
                    Block::<L, V>::new(rules, positions.load(row, end), row - start, chains)
                        .expand(row, into);
                }
            }
            Task::Step { choices, counts } => {
                for row in (start..end).step_by(V::LANES) {
                    let block = Block::<L, V>::new(rules, positions.load(row, end), row - start, chains);
                    let count = block.count();
                    count.store_narrow(&mut counts[row..]);
                    positions.store(row, block.step(load_choices::<V>(&choices[row..]).share_of(count)));
                }
            }
        }
    }

    #[inline(always)]
    fn handle_chains(&mut self) {
        let (variant, start) = (self.variant, self.rows.start);
        match self.task {
            Task::Count { counts } => self.chains.count(variant, &mut counts[start..]),
            Task::Expand { into, .. } => self.chains.expand(variant, start, into),
            Task::Step { choices, counts } => {
                self.chains.count(variant, &mut counts[start..]);
                self.chains.step(
                    variant,
                    &choices[start..],
                    &counts[start..],
                    #[inline(always)]
                    |place, row| self.positions.set_row(start + place, row),
                );
            }
        }
    }
}

/// A vector of positions and their simple moves. Lanes with a chain have none.
struct Block<L, V> {
    row: [V; 4],
    scan: Scan<L, V>,
    /// The mask of the lanes whose men jump.
    jumps: V,
    /// By axis, the men that step or the pieces that they jump.
    marks: [V; 2],
    /// The kings that may slide.
    sliders: V,
}

impl<L: Layout, V: Lanes<Word = L::Word>> Block<L, V> {
    /// `place` is that of the first lane in its chunk.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn new(rules: DraughtsRules, row: [V; 4], place: usize, chains: &mut Chains<L>) -> Self {
        let scan = scan_of::<L, V>(rules, row);
        let has_chain = scan.victims_of_kings() | scan.complications();
        chains.set_aside(has_chain, row, place);

        let (simple, quiet) = (has_chain.is_empty(), (union(scan.victims) | has_chain).is_empty());
        let (steppers, victims) = (scan.field.steppers(scan.men & quiet), scan.victims_by_axis());
        let marks = [steppers[0] | (victims[0] & simple), steppers[1] | (victims[1] & simple)];
        Self { row, scan, jumps: !quiet, marks, sliders: scan.kings & quiet }
    }

    #[inline(always)]
    fn count(&self) -> V {
        let count = self.marks[0].ones().add(self.marks[1].ones());
        if !self.sliders.any() {
            return count;
        }
        // Slides in opposite directions can end on one square, so each direction is counted apart.
        let [a, b, c, d] = self.scan.field.slides(self.sliders);
        count.add(a.ones().add(b.ones())).add(c.ones().add(d.ones()))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn expand(&self, row: usize, into: &mut Positions<L::Word>) {
        let tags = child_tags(row, self.row[2]);
        for_each_bit!(mark in self.marks[0] => into.push(mark, self.after_man(mark, V::splat(0), tags)));
        for_each_bit!(mark in self.marks[1] => into.push(mark, self.after_man(mark, !V::splat(0), tags)));
        for_each_bit!(king in self.sliders => {
            for_each_bit!(to in union(self.scan.field.slides(king)) => into.push(to, self.after_slide(king | to, tags)))
        });
    }

    /// The rows after the move that a mark stands for. `across` is the mask of the marks on axis 1.
    #[inline(always)]
    fn after_man(&self, mark: V, across: V, tags: V) -> [V; 4] {
        let ([own, enemy, _, kings], field) = (self.row, self.scan.field);
        let north = across.blend(L::shift(mark, NorthWest, 1), L::shift(mark, NorthEast, 1));
        let south = across.blend(L::shift(mark, SouthEast, 1), L::shift(mark, SouthWest, 1));
        let ends =
            (north & (self.jumps | field.white)) | (south & (self.jumps | !field.white)) | (mark & own);
        let crowned = ends & field.free & field.crowning_row();
        [enemy & !mark, own ^ ends, tags, (kings & !mark) | crowned]
    }

    #[inline(always)]
    fn after_slide(&self, ends: V, tags: V) -> [V; 4] {
        let [own, enemy, _, kings] = self.row;
        [enemy, own ^ ends, tags, kings ^ ends]
    }

    /// The rows after each lane's nth move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn step(&self, n: V) -> [V; 4] {
        let (mut picker, mut slider) = (Picker::new(n), V::splat(0));
        picker.offer(self.marks[0], self.marks[0].ones());
        let across = picker.offer(self.marks[1], self.marks[1].ones());
        for_each_bit!(king in self.sliders => {
            let slides = union(self.scan.field.slides(king));
            slider = slider | (king & picker.offer(slides, slides.ones()))
        });
        let (picked, tags) = (picker.set.nth(picker.place), self.row[2] ^ V::splat(1));
        let (by_man, by_king) =
            (self.after_man(picked, across, tags), self.after_slide(slider | picked, tags));
        let mut next = self.row;
        for column in 0..4 {
            next[column] = picked
                .is_empty()
                .blend(next[column], slider.is_empty().blend(by_man[column], by_king[column]));
        }
        next
    }
}
