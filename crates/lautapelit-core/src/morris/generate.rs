//! Visiting, counting and picking moves.
//!
//! Their order, which the vector kernels keep too: placements come before movements, and within each the
//! quiet ones before those that close a mill. Then they go by way (the direction of a slide, or the man
//! that flies), by end, and by the man removed.
//!
//! The few positions that have a barred slide, or a move that removes several men, are visited point by point.

use core::ops::ControlFlow;

use super::position::MorrisPosition;
use super::scan::{Scan, Targets};
use super::{GameRules, side};
use crate::cpu::bits::Word;
use crate::generator::stop_at;
use crate::{Board, Move};

/// What the side to move may do.
#[derive(Clone, Copy)]
pub(super) struct Phase {
    pub places: bool,
    pub moves: bool,
    pub flies: bool,
}

/// Up to four ways of moving, 32 bits each. The index of a bit tells both the way and the end.
#[derive(Clone, Copy)]
struct Movements {
    quiet: [u64; 2],
    closing: [u64; 2],
    /// The men, if they fly.
    flyers: u32,
}

impl Movements {
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    fn new(scan: &Scan<u32>, flies: bool) -> Self {
        let [a, b, c, d] = if flies { flights(scan) } else { scan.slides() };
        let join = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
        Self {
            quiet: [join(a.quiet(), b.quiet()), join(c.quiet(), d.quiet())],
            closing: [join(a.closing, b.closing), join(c.closing, d.closing)],
            flyers: if flies { scan.men } else { 0 },
        }
    }

    #[inline(always)]
    fn at(&self, index: u32, removed: u32) -> Move {
        const STARTS: [u8; 128] = slide_starts();
        let from = match self.flyers {
            0 => STARTS[index as usize % 128].into(),
            men => men.nth_index(index / 32),
        };
        Move::new(Board::Morris, from, index % 32, removed.into(), false)
    }
}

#[inline(always)]
fn flights(scan: &Scan<u32>) -> [Targets<u32>; 4] {
    let mut ways = [Targets::new(0, 0); 4];
    for (way, man) in ways.iter_mut().zip(scan.men.indexes()) {
        *way = scan.flights(u32::bit(man));
    }
    ways
}

/// Where each slide comes from, by its index in [`Movements`].
const fn slide_starts() -> [u8; 128] {
    let (mut starts, mut to) = ([0; 128], 0);
    while to < 24 {
        starts[to as usize] = to & 24 | (to + 7) & 7;
        starts[to as usize + 32] = to & 24 | (to + 1) & 7;
        starts[to as usize + 64] = (to + 16) % 24;
        starts[to as usize + 96] = (to + 8) % 24;
        to += 1;
    }
    starts
}

#[inline(always)]
fn placement(to: u32, removed: u32) -> Move {
    Move::new(Board::Morris, Move::HAND, to, removed.into(), false)
}

#[inline(always)]
fn count_pair([low, high]: [u64; 2]) -> u32 {
    low.count() + high.count()
}

/// What a mill can remove: each of `victims` as a set, or the empty set once if there are none.
#[inline(always)]
fn removals(victims: u32) -> impl Iterator<Item = u32> {
    let rest = |&left: &u32| Some(left.without_lowest()).filter(|&rest| rest != 0);
    core::iter::successors(Some(victims), rest).map(|left| left & left.wrapping_neg())
}

/// Where the nth move lies among some quiet moves and the mill-closing ones that follow them.
enum Nth {
    Quiet {
        index: u32,
    },
    Closing {
        index: u32,
        removed: u32,
    },
    /// It is the nth of whatever comes next.
    Later {
        n: u32,
    },
}

impl Nth {
    #[inline(always)]
    fn among(n: u32, quiet: u32, closing: u32, scan: &Scan<u32>) -> Self {
        let Some(n) = n.checked_sub(quiet) else { return Self::Quiet { index: n } };
        let victims = scan.victims();
        let choices = victims.count().max(1);
        match n.checked_sub(closing * choices) {
            Some(n) => Self::Later { n },
            None => Self::Closing {
                index: n / choices,
                removed: victims & u32::bit(victims.nth_index(n % choices)),
            },
        }
    }
}

impl<R: GameRules> MorrisPosition<R> {
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn scan(&self) -> Scan<u32> {
        Scan::new(self.rules.variant().as_morris(), self.own, self.enemy)
    }

    #[inline(always)]
    pub(super) fn phase(&self) -> Phase {
        let rules = self.rules.variant().as_morris();
        let playing = !side::has_lost(self.own.min(self.enemy));
        let has_hand = self.own & side::HAND != 0;
        Phase {
            places: playing & has_hand,
            moves: playing & rules.may_move(side::in_hand(self.own)),
            flies: rules.flies(side::total(self.own) as u8),
        }
    }

    #[inline(always)]
    fn is_irregular(&self) -> bool {
        self.scan().multiple_removals() != 0 || self.barred().is_some()
    }

    #[cold]
    #[inline(never)]
    fn visit_irregular(self, visit: &mut dyn FnMut(Move) -> ControlFlow<Move>) -> Option<Move> {
        self.visit_from(u32::MAX, visit).break_value()
    }

    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn visit<B>(&self, mut visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        if self.is_irregular() {
            return self.visit_from(u32::MAX, visit);
        }
        let (scan, phase) = (self.scan(), self.phase());
        if phase.places {
            let targets = scan.placements();
            for to in targets.quiet().indexes() {
                visit(placement(to, 0))?;
            }
            for to in targets.closing.indexes() {
                for removed in removals(scan.victims()) {
                    visit(placement(to, removed))?;
                }
            }
        }
        if phase.moves {
            let movements = Movements::new(&scan, phase.flies);
            Word::visit_pair(
                movements.quiet,
                #[inline(always)]
                |index| visit(movements.at(index, 0)),
            )?;
            // Rare, so both words share one copy of the visitor.
            for (closing, base) in movements.closing.into_iter().zip([0, 64]) {
                for index in closing.indexes() {
                    for removed in removals(scan.victims()) {
                        visit(movements.at(base + index, removed))?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn count(&self) -> usize {
        if self.is_irregular() {
            let mut count = 0;
            self.visit_irregular(&mut |_| {
                count += 1;
                ControlFlow::Continue(())
            });
            return count;
        }
        let (scan, phase) = (self.scan(), self.phase());
        let (mut targets, mut closing) = (0, 0);
        if phase.places {
            let placements = scan.placements();
            (targets, closing) = (placements.all.count(), placements.closing.count());
        }
        if phase.moves & phase.flies {
            // Of three men, the one outside a pair closes its line. Of fewer, none is left to.
            let (men, placements) = (scan.men.count(), scan.placements());
            targets += men * placements.all.count();
            closing += if men == side::FEWEST { placements.closing.count() } else { 0 };
        } else if phase.moves {
            for slides in scan.slides() {
                (targets, closing) = (targets + slides.all.count(), closing + slides.closing.count());
            }
        }
        if closing != 0 {
            targets += closing * scan.victims().without_lowest().count();
        }
        targets as usize
    }

    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn nth(&self, n: usize) -> Option<Move> {
        if self.is_irregular() {
            return self.visit_irregular(&mut stop_at(n));
        }
        let (scan, phase, mut n) = (self.scan(), self.phase(), u32::try_from(n).ok()?);
        if phase.places {
            let targets = scan.placements();
            match Nth::among(n, targets.quiet().count(), targets.closing.count(), &scan) {
                Nth::Quiet { index } => return Some(placement(targets.quiet().nth_index(index), 0)),
                Nth::Closing { index, removed } => {
                    return Some(placement(targets.closing.nth_index(index), removed));
                }
                Nth::Later { n: later } => n = later,
            }
        }
        if !phase.moves {
            return None;
        }
        let movements = Movements::new(&scan, phase.flies);
        let (ends, index, removed) =
            match Nth::among(n, count_pair(movements.quiet), count_pair(movements.closing), &scan) {
                Nth::Quiet { index } => (movements.quiet, index, 0),
                Nth::Closing { index, removed } => (movements.closing, index, removed),
                Nth::Later { .. } => return None,
            };
        Some(movements.at(Word::nth_of_pair(ends, index as usize)?, removed))
    }
}
