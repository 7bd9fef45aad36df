//! A capture taken one jump at a time, as a player makes it.

use core::ops::ControlFlow;

use super::capture_value::CaptureValue;
use super::captures::Tally;
use super::chain::{Capturer, Chain};
use super::position::DraughtsPosition;
use super::{GameRules, WordOf};
use crate::cpu::bits::{Bits, Word};
use crate::generator::{OpenTurn, Progress};

/// A capture whose piece stands on one square.
#[derive(Clone, Copy)]
pub(super) struct PartialCapture<R: GameRules> {
    pub(super) capturer: Capturer<R>,
    pub(super) chain: Chain<WordOf<R>>,
    /// The other squares that the last jump could have landed on allow a further jump.
    pub(super) must_go_on: bool,
}

impl<R: GameRules> PartialCapture<R> {
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn new(position: &DraughtsPosition<R>, from: u32) -> Self {
        let capturer = Capturer::new(position.rules, &position.scan(), from);
        Self { capturer, chain: capturer.start(), must_go_on: false }
    }

    /// Where an open turn has come from this start. Its ranks leave out the jumps so far, which all its ways
    /// on share.
    #[inline(always)]
    pub(super) fn resumed(self, turn: OpenTurn) -> Self {
        let chain = Chain {
            at: turn.landed.map_or(self.chain.at, |at| Word::bit(at.into())),
            jumpable: self.chain.jumpable ^ Bits::splat(turn.captured),
            king: self.chain.king | turn.crowned,
            ..self.chain
        };
        Self { chain, ..self }
    }

    #[inline(always)]
    pub(super) fn at(&self) -> u32 {
        self.chain.at.lowest_index()
    }

    #[inline(always)]
    pub(super) fn origin(&self) -> u32 {
        self.capturer.start().at.lowest_index()
    }

    fn can_jump(&self) -> bool {
        self.capturer.all_victims(self.chain).any()
    }

    /// One of the squares that a jump can land on.
    #[inline(always)]
    fn landing(&self, jump: Chain<WordOf<R>>, to: u32) -> Self {
        let has_choice = jump.at.without_lowest().any();
        let must_go_on = has_choice && Self { chain: jump, ..*self }.can_jump();
        Self { chain: Chain { at: Word::bit(to), ..jump }, must_go_on, ..*self }
    }

    /// The capture after the jump that lands on `to`, if one does.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn jump_to(&self, to: u32) -> Option<Self> {
        let lands = self.capturer.visit_jumps(
            self.chain,
            #[inline(always)]
            |jump| {
                if jump.chain.at.has(to) { ControlFlow::Break(jump.chain) } else { ControlFlow::Continue(()) }
            },
        );
        Some(self.landing(lands.break_value()?, to))
    }

    /// The best rank that this can still reach, or `None` if it is no whole capture and cannot go on.
    pub(super) fn reachable_rank(&self) -> Option<CaptureValue> {
        if !self.can_jump() {
            let whole = !self.must_go_on && self.capturer.captured(self.chain).any();
            return whole.then(|| self.capturer.rank(self.chain));
        }
        let mut tally = Tally::default();
        self.capturer.explore(self.chain, &mut tally);
        Some(tally.best)
    }

    /// The move or the open turn, for a capture that leads to a legal move.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn progress(&self) -> Progress {
        let mut next = WordOf::<R>::default();
        let _ = self.capturer.visit_jumps(
            self.chain,
            #[inline(always)]
            |jump| {
                next = next | jump.chain.at;
                ControlFlow::<()>::Continue(())
            },
        );
        if !next.any() {
            return Progress::Done(self.capturer.move_to(self.chain, self.at()));
        }
        if next.without_lowest().any() {
            next = self.best_of(next);
        }
        let captured = self.capturer.captured(self.chain);
        Progress::Open(OpenTurn {
            landed: captured.any().then_some(self.at() as u8),
            captured: captured.into(),
            crowned: self.chain.king && !self.capturer.start().king,
            jumps: true,
            ..OpenTurn::holding(self.origin(), next.into())
        })
    }

    /// Those of some landing squares from which the best rank can be reached.
    fn best_of(&self, landings: WordOf<R>) -> WordOf<R> {
        let (mut best, mut chosen) = (None, WordOf::<R>::default());
        for to in landings.indexes() {
            let rank = self.jump_to(to).and_then(|landed| landed.reachable_rank());
            if rank > best {
                (best, chosen) = (rank, Word::bit(to));
            } else if rank == best {
                chosen = chosen | Word::bit(to);
            }
        }
        chosen
    }
}
