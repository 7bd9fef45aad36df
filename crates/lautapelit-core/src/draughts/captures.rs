//! Ranking, merging and ordering the captures that single jumps do not describe.

use core::cmp::Ordering;
use core::ops::ControlFlow;

use super::capture_value::CaptureValue;
use super::chain::{CaptureSink, Capturer, Chain};
use super::position::DraughtsPosition;
use super::{GameRules, WordOf};
use crate::cpu::accelerate;
use crate::cpu::bits::{Bits, Word};
use crate::generator::{Generator, stop_at};
use crate::rules::moves::Move;

/// The moves that one search keeps. A position with more is searched again for the next ones.
pub const WINDOW: usize = 16;

/// The same for counting where paths multiply, since there a search is long and the moves may be thousands. It takes
/// more of the stack than a machine without `std` may have.
const WIDE_WINDOW: usize = if cfg!(feature = "std") { 4096 } else { WINDOW };

impl<R: GameRules> DraughtsPosition<R> {
    #[cfg_attr(not(any(debug_assertions, lautapelit_small)), inline(always))]
    pub(super) fn search(&self, sink: &mut impl CaptureSink<R>) {
        let scan = self.scan();
        for from in (scan.jumpers() | scan.kings).indexes() {
            if sink.wants(from) {
                let capturer = Capturer::new(self.rules, &scan, from);
                capturer.explore(capturer.start(), sink);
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
        let mut window = Window::<N>::above(floor, None);
        loop {
            self.search(&mut window);
            for &m in window.moves() {
                visit(m)?;
            }
            if !window.overflowed {
                return ControlFlow::Continue(());
            }
            window = Window::above(window.moves[N - 1], Some(window.best));
        }
    }

    #[cfg_attr(not(any(debug_assertions, lautapelit_small)), inline(always))]
    pub(super) fn count_captures(&self) -> usize {
        accelerate(
            #[inline(always)]
            move || {
                let scan = self.scan();
                let short = scan.short_chains();
                if (short.needs_search | scan.victims_of_kings()).any() {
                    self.tally_captures()
                } else {
                    short.count.into() as usize
                }
            },
        )
    }

    #[inline(never)]
    fn tally_captures(&self) -> usize {
        let mut tally = Tally::default();
        self.search(&mut tally);
        if tally.long_paths < 2 { tally.moves as usize } else { self.count_merged_captures() }
    }

    #[cold]
    fn count_merged_captures(&self) -> usize {
        if self.rule_set().as_draughts().paths_multiply() && self.overflows_window() {
            self.count_by_windows::<WIDE_WINDOW>()
        } else {
            self.count_by_windows::<WINDOW>()
        }
    }

    fn overflows_window(&self) -> bool {
        self.nth_capture(WINDOW).is_some()
    }

    #[inline(never)]
    fn count_by_windows<const N: usize>(&self) -> usize {
        let mut count = 0;
        let _ = self.visit_captures::<(), N>(Move::BLANK, |_| {
            count += 1;
            ControlFlow::Continue(())
        });
        count
    }

    #[inline(never)]
    pub(super) fn nth_capture(self, n: usize) -> Option<Move> {
        self.visit_captures::<_, WINDOW>(Move::BLANK, stop_at(n)).break_value()
    }

    /// The rank that a capture must have to be legal.
    pub(super) fn best_rank(self) -> CaptureValue {
        let mut tally = Tally::default();
        self.search(&mut tally);
        tally.best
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
}

impl<const N: usize> Window<N> {
    #[inline(always)]
    fn above(floor: Move, best: Option<CaptureValue>) -> Self {
        let (best, best_is_known) = (best.unwrap_or_default(), best.is_some());
        Self { moves: [Move::BLANK; N], len: 0, floor, best, best_is_known, overflowed: false }
    }

    #[inline(always)]
    fn moves(&self) -> &[Move] {
        &self.moves[..self.len]
    }

    /// Carries the move up through the sorted ones; what is in hand at the end is the highest.
    #[inline(always)]
    fn insert(&mut self, mut carried: Move) {
        if carried <= self.floor {
            return;
        }
        if N > WINDOW {
            return self.insert_by_halving(carried);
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

    fn insert_by_halving(&mut self, m: Move) {
        let Err(place) = self.moves().binary_search(&m) else { return };
        self.overflowed |= self.len == N;
        if place < N {
            self.len = N.min(self.len + 1);
            self.moves.copy_within(place..self.len - 1, place + 1);
            self.moves[place] = m;
        }
    }
}

impl<R: GameRules, const N: usize> CaptureSink<R> for Window<N> {
    /// Once the best rank is known, only the pieces whose moves may lie in the window are searched.
    #[inline(always)]
    fn wants(&self, from: u32) -> bool {
        !self.best_is_known || (!self.overflowed && from >= self.floor.start_bit())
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
