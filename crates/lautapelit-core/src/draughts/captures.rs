//! Ranking, merging and ordering the captures that single jumps do not describe.

#[cfg(feature = "std")]
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::ops::ControlFlow;

use super::capture_value::CaptureValue;
use super::chain::{Capturer, Chain};
use super::merging::Seen;
use super::position::DraughtsPosition;
use super::search::CaptureSink;
use super::{GameRules, WordOf};
use crate::Move;
use crate::board::layout::chequered::union;
use crate::cpu::bits::{Bits, Word};
use crate::generator::{MANY_CAPTURES, Visitor, stop_at};

/// The moves that one search keeps. A position with more is searched again for the next ones.
pub const WINDOW: usize = 16;

impl<R: GameRules> DraughtsPosition<R> {
    /// Gives `sink` every whole capture, whatever its rank.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn search(&self, sink: &mut impl CaptureSink<R>) {
        let scan = self.scan();
        let flying = scan.kings & Word::when(scan.field.rules.flying_kings());
        for from in (scan.jumpers() | (scan.kings ^ flying)).indexes() {
            let capturer = Capturer::new(self.rules, &scan, from);
            let victims = capturer.adjacent_victims(capturer.start());
            if victims.any() && sink.wants(from) {
                capturer.explore_hopping(capturer.start(), victims, sink);
            }
        }
        for from in flying.indexes() {
            let capturer = Capturer::new(self.rules, &scan, from);
            let victims = capturer.victims_in_sight(capturer.start());
            if union(victims).any() && sink.wants(from) {
                capturer.explore_flying(capturer.start(), victims, &mut Seen::default(), sink);
            }
        }
    }

    /// Visits the legal captures above `floor`, in ascending order.
    #[inline(always)]
    pub(super) fn visit_captures<B, const N: usize>(
        self,
        floor: Move,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut window = Window::<N>::above(floor);
        loop {
            self.fill(&mut window);
            for &m in window.moves() {
                visit(m)?;
            }
            if !window.overflowed {
                return ControlFlow::Continue(());
            }
            window.advance();
        }
    }

    /// The same through one copy of the code, whatever the visitor.
    #[inline(never)]
    pub(super) fn visit_shared_captures(self, floor: Move, visit: &mut Visitor) -> ControlFlow<()> {
        self.visit_captures::<(), WINDOW>(floor, visit)
    }

    #[inline]
    fn fill<const N: usize>(self, window: &mut Window<N>) {
        inline_into!(R::out_of_line, self.search(window));
    }

    /// The number of legal captures, where no king can capture.
    #[inline]
    pub(super) fn count_captures_of_men(self) -> usize {
        inline_into!(R::out_of_line, {
            let short = self.scan().short_chains();
            if short.needs_search.any() { self.count_captures() } else { short.count.into() as usize }
        })
    }

    #[inline]
    pub(super) fn count_captures(self) -> usize {
        // With orthogonal captures, most that need a search also need merging.
        if !self.rules.draughts().captures_orthogonally() {
            let tally = self.tally();
            if tally.long_paths < 2 {
                return tally.moves as usize;
            }
        }
        self.count_merged_captures()
    }

    #[inline]
    pub(super) fn tally(self) -> Tally {
        inline_into!(R::out_of_line, {
            let mut tally = Tally::default();
            self.search(&mut tally);
            tally
        })
    }

    #[inline(never)]
    fn count_merged_captures(self) -> usize {
        let mut count = 0;
        let _ = self.visit_captures::<(), WINDOW>(Move::BLANK, |_| {
            count += 1;
            ControlFlow::Continue(())
        });
        count
    }

    #[inline(never)]
    pub(super) fn nth_capture(self, n: usize) -> Option<Move> {
        self.visit_captures::<_, WINDOW>(Move::BLANK, stop_at(n)).break_value()
    }
}

/// Counts the paths of the best rank, without merging them.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) best: CaptureValue,
    moves: u32,
    long_paths: u32,
}

impl<R: GameRules> CaptureSink<R> for Tally {
    #[inline(always)]
    fn add(&mut self, capturer: &Capturer<R>, chain: Chain<WordOf<R>>) {
        let rank = capturer.rank(chain);
        let (kept, counts) = (u32::from(rank <= self.best), u32::from(rank >= self.best));
        let ends = if chain.king { chain.at.count() } else { 1 };
        self.moves = self.moves * kept + ends * counts;
        self.long_paths = self.long_paths * kept
            + u32::from(chain.value.pieces() >= capturer.rules().shortest_ring()) * counts;
        self.best = self.best.max(rank);
    }
}

/// The `N` lowest moves of the best rank that lie above a floor, sorted and each once.
struct Window<const N: usize> {
    moves: [Move; N],
    len: usize,
    floor: Move,
    best: CaptureValue,
    best_is_known: bool,
    overflowed: bool,
    /// The paths that the searches have followed to their end, under rules whose paths multiply.
    paths: usize,
    /// All the moves above the floor, in place of the lowest, once searching again would take too long.
    #[cfg(feature = "std")]
    rest: Option<Vec<Move>>,
}

impl<const N: usize> Window<N> {
    #[inline(always)]
    fn above(floor: Move) -> Self {
        Self {
            moves: [Move::BLANK; N],
            len: 0,
            floor,
            best: CaptureValue::default(),
            best_is_known: false,
            overflowed: false,
            paths: 0,
            #[cfg(feature = "std")]
            rest: None,
        }
    }

    /// Makes room for the moves after these.
    #[cold]
    fn advance(&mut self) {
        (self.floor, self.len, self.best_is_known, self.overflowed) = (self.moves[N - 1], 0, true, false);
        if self.paths > MANY_CAPTURES {
            #[cfg(feature = "std")]
            self.rest.replace(Vec::new());
        }
    }

    #[inline(always)]
    fn moves(&mut self) -> &[Move] {
        #[cfg(feature = "std")]
        if let Some(rest) = &mut self.rest {
            return sorted(rest);
        }
        &self.moves[..self.len]
    }

    /// Carries the move up through the sorted ones; what is in hand at the end is the highest.
    #[inline(always)]
    fn insert(&mut self, mut carried: Move) {
        if carried <= self.floor {
            return;
        }
        #[cfg(feature = "std")]
        if let Some(rest) = &mut self.rest {
            return rest.push(carried);
        }
        for held in &mut self.moves[..self.len] {
            if *held == carried {
                return;
            }
            (*held, carried) = (carried.min(*held), carried.max(*held));
        }
        match self.moves.get_mut(self.len) {
            Some(slot) => (*slot, self.len) = (carried, self.len + 1),
            None => self.overflowed = true,
        }
    }
}

#[cfg(feature = "std")]
#[cold]
fn sorted(moves: &mut Vec<Move>) -> &[Move] {
    moves.sort_unstable();
    moves.dedup();
    moves
}

impl<R: GameRules, const N: usize> CaptureSink<R> for Window<N> {
    /// Once the best rank is known, only the pieces whose moves may lie in the window are searched.
    #[inline(always)]
    fn wants(&self, from: u32) -> bool {
        !self.best_is_known
            || (from >= self.floor.start_bit() && !(self.overflowed && from > self.moves[N - 1].start_bit()))
    }

    /// Each further victim only makes a move sort later.
    #[inline(always)]
    fn wants_more(&self, capturer: &Capturer<R>, chain: Chain<WordOf<R>>) -> bool {
        !(self.best_is_known && self.overflowed)
            || capturer.move_to(chain, 0).may_sort_before(self.moves[N - 1])
    }

    #[inline(always)]
    fn add(&mut self, capturer: &Capturer<R>, chain: Chain<WordOf<R>>) {
        let rank = capturer.rank(chain);
        self.paths += usize::from(capturer.rules().paths_multiply());
        match rank.cmp(&self.best) {
            Ordering::Less => return,
            Ordering::Equal => {}
            Ordering::Greater => (self.best, self.len, self.overflowed) = (rank, 0, false),
        }
        let mut ends = chain.at;
        loop {
            self.insert(capturer.move_to(chain, ends.lowest_index()));
            ends = ends.without_lowest();
            if !ends.any() {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::board::layout::chequered::{Eight, Layout, Ten};
    use crate::generator::Generator;
    use crate::generator::rule_source::House;
    use crate::{International, Position, Russian};

    fn captures<L: Layout, const N: usize>(position: impl Position) -> Vec<Move> {
        let (position, mut moves) =
            (DraughtsPosition::<House<L>>::from_raw(position.variant(), position.raw()), Vec::new());
        let _ = position.visit_captures::<(), N>(Move::BLANK, |m| {
            moves.push(m);
            ControlFlow::Continue(())
        });
        moves
    }

    #[test]
    fn a_window_of_one_gives_the_same_moves() {
        let rings: Russian =
            "B:Wa1,b2,b4,d2,d4,e1,f2,f4,g1,g3,h2:Ba7,b8,c5,c7,d6,d8,e5,e7,f8,g7,h8".parse().unwrap();
        assert_eq!(captures::<Eight, 1>(rings), rings.legal_moves().collect::<Vec<_>>());
        assert_eq!(captures::<Eight, 1>(rings).len(), 6);

        let ranked: International =
            "W:WK5,K15,K25,K35,K46,K47:B9,10,13,18,20,21,22,30,31,32,38,40,43,44".parse().unwrap();
        assert_eq!(captures::<Ten, 1>(ranked), captures::<Ten, 512>(ranked));
        assert_eq!(captures::<Ten, 1>(ranked), captures::<Ten, 100>(ranked));
        assert_eq!(captures::<Ten, 1>(ranked).len(), 407);
    }
}
