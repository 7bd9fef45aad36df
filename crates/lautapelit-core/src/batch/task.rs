//! The three things that a batch can be asked. Each is a type, so that a program compiles only those that it asks.

use core::ops::{ControlFlow, Range};

use super::storage::Storage;
use crate::generator::Generator;
use crate::{AnyPosition, Position};

pub trait Task {
    /// Whether it picks a move by its index.
    #[cfg(feature = "simd")]
    const PICKS: bool = false;

    /// The rows that it is for, of a batch of `len`.
    #[inline]
    fn rows(&self, len: usize) -> Range<usize> {
        0..len
    }

    /// Does it for one row, which holds `position`.
    fn on_row<G: Generator>(&mut self, rows: &mut Storage, row: usize, position: G);
}

pub struct Count<'a> {
    pub counts: Counts<'a>,
    pub listing: Listing,
}

/// Where the numbers of moves go.
pub enum Counts<'a> {
    /// It has room for a whole vector past the last position, here and in [`Step`].
    Each(&'a mut [u32]),
    /// Perft needs only their sum.
    #[cfg(feature = "simd")]
    Total(&'a mut u64),
}

pub struct Expand<'a> {
    pub range: Range<usize>,
    pub into: &'a mut Storage,
    pub listing: Listing,
    /// Given this, a back end may leave a successor out, and add its number of moves here.
    #[cfg_attr(not(feature = "simd"), expect(dead_code, reason = "the scalar back end leaves none out"))]
    pub replies: Option<&'a mut u64>,
}

pub struct Step<'a> {
    pub choices: &'a [u32],
    pub counts: &'a mut [u32],
}

impl Task for Count<'_> {
    #[inline(always)]
    fn on_row<G: Generator>(&mut self, _: &mut Storage, row: usize, position: G) {
        let count = match self.listing {
            Listing::Merged => position.count_legal() as u32,
            Listing::Unmerged => self.listing.count(AnyPosition::of(&position), false),
        };
        match &mut self.counts {
            Counts::Each(counts) => counts[row] = count,
            #[cfg(feature = "simd")]
            Counts::Total(sum) => **sum += u64::from(count),
        }
    }
}

impl Task for Expand<'_> {
    #[inline]
    fn rows(&self, _: usize) -> Range<usize> {
        self.range.clone()
    }

    #[inline(always)]
    fn on_row<G: Generator>(&mut self, _: &mut Storage, row: usize, position: G) {
        let into = &mut *self.into;
        if self.listing == Listing::Unmerged {
            return self
                .listing
                .visit_successors(AnyPosition::of(&position), false, &mut |next| into.push(next.raw(), row));
        }
        let _ = position.visit_legal(
            #[inline(always)]
            |m| {
                into.push(position.after(m).raw(), row);
                ControlFlow::<()>::Continue(())
            },
        );
    }
}

impl Task for Step<'_> {
    #[cfg(feature = "simd")]
    const PICKS: bool = true;

    #[inline(always)]
    fn on_row<G: Generator>(&mut self, rows: &mut Storage, row: usize, position: G) {
        self.counts[row] = position.count_legal() as u32;
        if let Some(m) = position.nth_legal(chosen(self.choices[row], self.counts[row])) {
            rows.set(row, position.after(m).raw());
        }
    }
}

/// How often a capture that has several orders is counted, and its successor built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Merged,
    Unmerged,
}

impl Listing {
    /// Calls `visit` with each successor, for the few positions that no faster code takes.
    pub fn visit_successors(
        self,
        position: AnyPosition,
        only_captures: bool,
        visit: &mut dyn FnMut(AnyPosition),
    ) {
        let _ = position.visit_moves(|m| {
            let times = match self {
                _ if only_captures && !m.is_capture() => 0,
                Self::Merged => 1,
                Self::Unmerged => position.orders(m),
            };
            (0..times).for_each(|_| visit(position.play_unchecked(m)));
            ControlFlow::<()>::Continue(())
        });
    }

    pub fn count(self, position: AnyPosition, only_captures: bool) -> u32 {
        let mut count = 0;
        self.visit_successors(position, only_captures, &mut |_| count += 1);
        count
    }
}

/// The index, among `count` moves, of the one that a choice picks.
#[inline(always)]
pub fn chosen(choice: u32, count: u32) -> usize {
    ((u64::from(choice) * u64::from(count)) >> 32) as usize
}
