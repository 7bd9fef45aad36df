//! Checks a move generator against the [reference](mod@crate::reference), through text.
//!
//! The generator is a closure. It is given a position, whose `to_string` is its text and whose
//! `piece_at` and `turn` serve a generator that reads no text.
//!
//! ```
//! use lautapelit_core::{AnyPosition, Position, Preset};
//! use lautapelit_fixtures::conformance::Conformance;
//!
//! // A generator for tammi that wrongly insists on the longest capture.
//! let my_moves = |position: AnyPosition| {
//!     let rules = "tammi,capture-priority=most".parse().unwrap();
//!     let mine = AnyPosition::parse(rules, &position.to_string()).unwrap();
//!     mine.legal_moves().map(move |m| mine.notate(m))
//! };
//! let mismatch = Conformance::new(Preset::Tammi.variant()).check_moves(my_moves).unwrap_err();
//! assert_eq!(mismatch.missing().len(), 1);
//! println!("{mismatch}");
//! ```

mod answers;
mod mismatch;

use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};

use lautapelit_core::{AnyPosition, Variant};

use self::mismatch::Fault;
pub use self::mismatch::Mismatch;
use crate::{samples, tables};

/// Shrinking can stop short of the smallest position, so it starts from several.
const FAILURES_TO_SHRINK: usize = 16;

/// A check of one variant: its start, each position of the [`tables`] that it can play, and random ones.
#[derive(Clone, Debug)]
#[must_use]
pub struct Conformance {
    variant: Variant,
    random_positions: usize,
    seed: u64,
    allow_paths: bool,
}

impl Conformance {
    /// A check with 2,000 random positions and seed 0.
    pub fn new(variant: Variant) -> Self {
        Self { variant, random_positions: 2_000, seed: 0, allow_paths: false }
    }

    /// Sets how many random positions are tried.
    pub fn random_positions(self, random_positions: usize) -> Self {
        Self { random_positions, ..self }
    }

    /// Sets which random positions are tried. Another release may pick others.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// With `true`, the generator need not merge captures. It may list a move, or its successor, as many times
    /// as the move has paths, but no path twice. It may count the moves, their orders or their paths.
    pub fn allow_paths(self, allow_paths: bool) -> Self {
        Self { allow_paths, ..self }
    }

    /// Checks a generator that writes each legal move once, in any order.
    ///
    /// A move is its squares, as numbers or coordinates, joined by `-`, `x` or `:`. A capture may
    /// be any of its legal paths, or its start and end alone.
    ///
    /// # Errors
    /// If the generator differs from the reference, or panics.
    pub fn check_moves<I>(&self, mut moves: impl FnMut(AnyPosition) -> I) -> Result<(), Mismatch>
    where
        I: IntoIterator<Item: Display>,
    {
        self.check(|position| answers::judge_moves(position, texts(moves(position)), self.allow_paths))
    }

    /// Checks a generator that writes the position after each legal move, in any order. This also
    /// tests its removal of pieces and its crowning.
    ///
    /// # Errors
    /// If the generator differs from the reference, or panics.
    pub fn check_successors<I>(&self, mut successors: impl FnMut(AnyPosition) -> I) -> Result<(), Mismatch>
    where
        I: IntoIterator<Item: Display>,
    {
        self.check(|position| {
            answers::judge_successors(position, texts(successors(position)), self.allow_paths)
        })
    }

    /// Checks a generator that only counts the legal moves.
    ///
    /// # Errors
    /// If the generator differs from the reference, or panics.
    pub fn check_counts(&self, mut count: impl FnMut(AnyPosition) -> usize) -> Result<(), Mismatch> {
        self.check(|position| answers::judge_count(position, count(position), self.allow_paths))
    }

    fn check(&self, mut judge: impl FnMut(AnyPosition) -> Option<Fault>) -> Result<(), Mismatch> {
        let mut examine = |position| {
            let fault = panic::catch_unwind(AssertUnwindSafe(|| judge(position))).unwrap_or_else(|payload| {
                let literal = payload.downcast_ref::<&str>().map(ToString::to_string);
                Some(Fault::Panic(literal.or(payload.downcast_ref().cloned()).unwrap_or_default()))
            });
            Some(Mismatch { position, fault: fault? })
        };
        let random = samples::random(self.variant, self.seed).take(self.random_positions);
        let positions = [AnyPosition::new(self.variant)].into_iter();
        let positions = positions.chain(samples::fitting(self.variant, tables::all())).chain(random);
        let failures: Vec<_> = positions.filter_map(&mut examine).take(FAILURES_TO_SHRINK).collect();
        let shrink = |first: Mismatch| samples::shrink(first.position, &mut examine).unwrap_or(first);
        let smallest = failures.into_iter().map(shrink).min_by_key(|failure| samples::size(failure.position));
        smallest.map_or(Ok(()), Err)
    }
}

fn texts(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
