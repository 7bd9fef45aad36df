//! Strategies that shrink a position or a game itself, and not the random choices that made it.

use std::ops::Range;

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Variant};
use proptest::prelude::{Strategy, any};
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::{Reason, TestRunner};

use crate::samples;

fn random(runner: &mut TestRunner) -> Result<Rng, Reason> {
    Ok(Rng::with_seed(any::<u64>().new_tree(runner)?.current()))
}

#[derive(Debug)]
pub(super) struct Positions<S> {
    pub variants: S,
    pub draw: fn(Variant, &mut Rng) -> AnyPosition,
}

impl<S: Strategy<Value = Variant>> Strategy for Positions<S> {
    type Tree = Shrinking<S::Tree>;
    type Value = AnyPosition;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let variant = self.variants.new_tree(runner)?;
        let failing = (self.draw)(variant.current(), &mut random(runner)?);
        Ok(Shrinking { variant, failing, on_trial: None, untried: None, stage: Stage::Pieces })
    }
}

/// Fewer pieces need fewer rules, and fewer rules may need fewer pieces.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Pieces,
    Rules,
    PiecesAgain,
}

/// Proptest calls `simplify` when the current value fails the property, and `complicate` when it passes.
pub(super) struct Shrinking<V> {
    /// The rules shrink by the caller's strategy, and so stay among those that it gives.
    variant: V,
    failing: AnyPosition,
    on_trial: Option<AnyPosition>,
    /// The positions that are smaller than `failing`.
    untried: Option<Box<dyn Iterator<Item = AnyPosition>>>,
    stage: Stage,
}

impl<V: ValueTree<Value = Variant>> Shrinking<V> {
    fn next_trial(&mut self, mut last_failed: bool) -> Option<AnyPosition> {
        if self.stage == Stage::Pieces {
            if let Some(next) = self.next_smaller() {
                return Some(next);
            }
            (self.stage, last_failed) = (Stage::Rules, true);
        }
        while self.stage == Stage::Rules
            && if last_failed { self.variant.simplify() } else { self.variant.complicate() }
        {
            match samples::under(self.variant.current(), self.failing) {
                Some(next) if next != self.failing => return Some(next),
                same => last_failed = same.is_some(),
            }
        }
        self.stage = Stage::PiecesAgain;
        self.next_smaller()
    }

    fn next_smaller(&mut self) -> Option<AnyPosition> {
        self.untried.get_or_insert_with(|| Box::new(samples::smaller(self.failing).fuse())).next()
    }
}

impl<V: ValueTree<Value = Variant>> ValueTree for Shrinking<V> {
    type Value = AnyPosition;

    fn current(&self) -> AnyPosition {
        self.on_trial.unwrap_or(self.failing)
    }

    fn simplify(&mut self) -> bool {
        if let Some(failing) = self.on_trial {
            (self.failing, self.untried) = (failing, None);
        }
        self.on_trial = self.next_trial(true);
        self.on_trial.is_some()
    }

    fn complicate(&mut self) -> bool {
        let had_trial = self.on_trial.is_some();
        self.on_trial = self.on_trial.and_then(|_| self.next_trial(false));
        had_trial
    }
}

/// The length of a game. Each shorter one is tried in turn, since a fault may show at one ply and not at the next.
#[derive(Debug)]
pub(super) struct Plies;

impl Strategy for Plies {
    type Tree = Shortest;
    type Value = usize;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let failing = samples::plies(&mut random(runner)?);
        Ok(Shortest { failing, current: failing, untried: 0..failing })
    }
}

pub(super) struct Shortest {
    failing: usize,
    current: usize,
    untried: Range<usize>,
}

impl ValueTree for Shortest {
    type Value = usize;

    fn current(&self) -> usize {
        self.current
    }

    fn simplify(&mut self) -> bool {
        (self.failing, self.untried.end) = (self.current, self.current);
        self.complicate()
    }

    fn complicate(&mut self) -> bool {
        let next = self.untried.next().unwrap_or(self.failing);
        std::mem::replace(&mut self.current, next) != next
    }
}
