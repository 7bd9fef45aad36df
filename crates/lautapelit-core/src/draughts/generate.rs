//! Visiting, counting and picking moves.
//!
//! Their order, which the vector kernels keep too: steps go by axis and then by start, followed by each
//! king's slides by end. Single jumps go by axis and then by victim. Other captures are sorted. Where capturing is
//! optional, the captures come first.

use core::ops::ControlFlow;

use super::captures::WINDOW;
use super::kings::KingMoves;
use super::position::DraughtsPosition;
use super::scan::Scan;
use super::{GameRules, WordOf};
use crate::board::layout::chequered::{Layout, union};
use crate::cpu::bits::{Bits, Word};
use crate::generator::rule_source::Rules;
use crate::generator::{Generator, Visitor, stop_at};
use crate::{Color, Move};

/// What kind of moves a position has.
pub(super) enum Kind {
    Quiet,
    /// Men take one piece each, and any of them may.
    SingleJumps,
    /// Captures that have to be followed one by one.
    Chains,
}

type ScanOf<R> = Scan<<R as Rules>::Layout, WordOf<R>>;

impl<L: Layout> Scan<L, L::Word> {
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn kind(&self) -> Kind {
        if self.king_moves().victims.any()
            || (self.field.is_orthogonal() && union(self.orthogonal_victims()).any())
        {
            Kind::Chains
        } else if !union(self.victims).any() {
            Kind::Quiet
        } else if self.complications().any() {
            Kind::Chains
        } else {
            Kind::SingleJumps
        }
    }
}

impl<R: GameRules> DraughtsPosition<R> {
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn scan(&self) -> ScanOf<R> {
        let (raw, rules) = (self.raw, self.rules.draughts());
        let (own, white) = (self.squares(raw.own), Word::when(raw.turn == Color::White));
        let scan = Scan::new(rules, own, raw.enemy, raw.kings, white);
        Scan { sliders: scan.sliders & !self.resting_king(), ..scan }
    }

    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn visit<B>(&self, mut visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        let scan = self.scan();
        let kind = scan.kind();
        match kind {
            Kind::Quiet => {}
            Kind::SingleJumps => Word::visit_pair(
                scan.victims_by_axis(),
                #[inline(always)]
                |index| visit(self.jump(&scan, index)),
            )?,
            Kind::Chains => self.visit_captures::<B, WINDOW>(
                Move::BLANK,
                #[inline(always)]
                #[expect(clippy::redundant_closure, reason = "a reference would not be inlined")]
                |m| visit(m),
            )?,
        }
        if scan.field.rules.must_capture() && !matches!(kind, Kind::Quiet) {
            return ControlFlow::Continue(());
        }
        self.visit_quiet(&scan, visit)
    }

    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    fn visit_quiet<B>(
        &self,
        scan: &ScanOf<R>,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let steppers = scan.field.steppers(scan.men);
        let crowning = (steppers[0] | steppers[1])
            & Bits::splat(R::Layout::ROWS_BEFORE_CROWNING[self.raw.turn as usize]);
        // Most positions have no king and make none. In a loop of their own, a visitor need test for neither.
        if !scan.kings.any() && !crowning.any() {
            return Word::visit_pair(
                steppers,
                #[inline(always)]
                |index| visit(self.step(Bits::splat(0), index)),
            );
        }
        Word::visit_pair(
            steppers,
            #[inline(always)]
            |index| visit(self.step(scan.field.crowning_row(), index)),
        )?;
        for king in scan.sliders.indexes() {
            for to in scan.field.slides_from(king).indexes() {
                visit(self.slide(king, to))?;
            }
        }
        ControlFlow::Continue(())
    }

    pub(super) fn resume(&self, last: Move, visit: &mut Visitor) -> bool {
        let scan = self.scan();
        let sorted = last.is_capture() && matches!(scan.kind(), Kind::Chains);
        if sorted && self.visit_shared_captures(last, visit).is_continue() && !scan.field.rules.must_capture()
        {
            let _ = self.visit_quiet(&scan, visit);
        }
        sorted
    }

    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn count(&self) -> usize {
        let scan = self.scan();
        // Two copies, so that the one without kings has the registers to itself.
        if scan.kings.any() {
            self.count_with(&scan, scan.king_moves())
        } else {
            self.count_with(&scan, KingMoves::default())
        }
    }

    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    fn count_with(&self, scan: &ScanOf<R>, kings: KingMoves<WordOf<R>>) -> usize {
        let victims = scan.victims_by_axis();
        let has_chain = (kings.victims | scan.complications()).any();
        let count_chains =
            || if kings.victims.any() { self.count_captures() } else { self.count_captures_of_men() };
        if !scan.field.rules.must_capture() {
            let captures =
                if has_chain { count_chains() } else { (victims[0].count() + victims[1].count()) as usize };
            let [along, across] = scan.field.steppers(scan.men);
            return captures + (along.count() + across.count() + kings.slides) as usize;
        }
        if has_chain {
            return count_chains();
        }
        // Whether there is a capture is hard to predict, so both answers are computed.
        let is_quiet = !union(scan.victims).any();
        let steps = scan.field.southern_ends(scan.men & Word::when(is_quiet));
        let of_men = (steps[0] | victims[0]).count() + (steps[1] | victims[1]).count();
        (of_men + (kings.slides & u32::when(is_quiet))) as usize
    }

    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn nth(&self, n: usize) -> Option<Move> {
        let scan = self.scan();
        match scan.kind() {
            Kind::SingleJumps | Kind::Chains if !scan.field.rules.must_capture() => self.nth_visited(n),
            Kind::Quiet => {
                let steppers = scan.field.steppers(scan.men);
                let Some(mut left) = n.checked_sub((steppers[0].count() + steppers[1].count()) as usize)
                else {
                    return Word::nth_of_pair(steppers, n)
                        .map(|index| self.step(scan.field.crowning_row(), index));
                };
                for king in scan.sliders.indexes() {
                    let slides = scan.field.slides_from(king);
                    match left.checked_sub(slides.count() as usize) {
                        Some(later) => left = later,
                        None => return Some(self.slide(king, slides.nth_index(left as u32))),
                    }
                }
                None
            }
            Kind::SingleJumps => {
                Word::nth_of_pair(scan.victims_by_axis(), n).map(|index| self.jump(&scan, index))
            }
            Kind::Chains => self.nth_capture(n),
        }
    }

    #[inline(never)]
    fn nth_visited(self, n: usize) -> Option<Move> {
        self.visit_shared(stop_at(n)).break_value()
    }

    /// A man's step, from a paired index of its start.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    fn step(&self, crowning_row: WordOf<R>, index: u32) -> Move {
        let width = WordOf::<R>::BITS;
        let to = R::Layout::STEP_ENDS[self.raw.turn as usize][index as usize % 128].into();
        Move::new(self.rules.variant().board(), index % width, to, 0, crowning_row.has(to))
    }

    #[inline(always)]
    fn slide(&self, from: u32, to: u32) -> Move {
        Move::new(self.rules.variant().board(), from, to, 0, false)
    }

    /// A man's single jump, from a paired index of its victim.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    fn jump(&self, scan: &ScanOf<R>, index: u32) -> Move {
        let [north, south] =
            R::Layout::STEP_ENDS.each_ref().map(|ends| u32::from(ends[index as usize % 128]));
        // Which side the man comes from is unpredictable, so the two are swapped without a branch.
        let swap = (north ^ south) & scan.men.bit_at(north).wrapping_neg();
        let (from, to) = (south ^ swap, north ^ swap);
        let captured = WordOf::<R>::bit(index).into();
        Move::new(self.rules.variant().board(), from, to, captured, scan.field.crowning_row().has(to))
    }
}
