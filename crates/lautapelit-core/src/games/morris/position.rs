//! A morris position, and playing a move on it.

use core::ops::ControlFlow;

use super::mills::Lines;
use super::{GameRules, side};
use crate::games::generator::{Generator, OpenTurn, Progress, Unreadable, VisitCandidate, WrittenMove};
use crate::games::raw::Raw;
use crate::ground::bits::Word;
use crate::ground::color::Color;
use crate::ground::layout::rings;
use crate::ground::square::Square;
use crate::vocabulary::moves::Move;
use crate::vocabulary::outcome::{Outcome, Reason};
use crate::vocabulary::path::MovePath;
use crate::vocabulary::setup_error::SetupError;
use crate::vocabulary::variant::Variant;
use crate::vocabulary::violation::Violation;

/// Users meet it inside a preset's type, or as the type that a [`Job`](crate::Job) gets for house rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MorrisPosition<R: GameRules> {
    pub(super) own: u32,
    pub(super) enemy: u32,
    turn: Color,
    pub(super) rules: R,
}

impl<R: GameRules> Generator for MorrisPosition<R> {
    #[inline]
    fn start(variant: Variant) -> Self {
        let side = side::new(0, variant.men()).into();
        Self::from_raw(variant, Raw::new(variant.first(), side, side, 0))
    }

    #[inline(always)]
    fn validate(variant: Variant, pieces: Raw, hands: [u8; 2]) -> Result<(), SetupError> {
        variant.forbid(pieces.kings, SetupError::KingInMorris)?;
        let Self { own, enemy, .. } = Self::from_pieces(variant, pieces, hands);
        if side::has_lost(own) && side::has_lost(enemy) { Err(SetupError::BothSidesLost) } else { Ok(()) }
    }

    #[inline(always)]
    fn from_pieces(variant: Variant, pieces: Raw, hands: [u8; 2]) -> Self {
        let side = |color: Color| side::new(pieces.side(color) as u32, hands[color as usize]);
        Self::from_raw(variant, Raw::new(pieces.turn, side(Color::White), side(Color::Black), 0).cast())
    }

    #[inline(always)]
    fn from_raw(variant: Variant, raw: Raw) -> Self {
        Self { own: raw.own as u32, enemy: raw.enemy as u32, turn: raw.turn, rules: R::new(variant) }
    }

    #[inline(always)]
    fn raw(&self) -> Raw {
        Raw { own: self.own.into(), enemy: self.enemy.into(), kings: 0, turn: self.turn }
    }

    #[inline(always)]
    fn rule_set(&self) -> Variant {
        self.rules.variant()
    }

    #[inline(always)]
    fn hand(&self, color: Color) -> u8 {
        side::in_hand(self.raw().side(color) as u32)
    }

    #[inline(always)]
    fn mills(&self, color: Color) -> u64 {
        let men = self.raw().side(color) & rings::ALL;
        men & Lines::of(men, self.rule_set().as_morris()).any()
    }

    #[inline(always)]
    fn visit_legal<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.visit(visit)
    }

    #[inline(always)]
    fn visit_chosen<B>(&self, chosen: u64, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.visit_from(chosen as u32, visit)
    }

    #[inline(always)]
    fn count_legal(&self) -> usize {
        self.count()
    }

    #[inline(always)]
    fn nth_legal(&self, n: usize) -> Option<Move> {
        self.nth(n)
    }

    fn resume_after(&self, _: Move, _: &mut dyn FnMut(Move) -> ControlFlow<()>) -> bool {
        false
    }

    fn orders(&self, _: Move) -> u64 {
        1
    }

    #[inline(always)]
    fn after(&self, m: Move) -> Self {
        // Taking a man from the hand is taking it from the bit above the last point.
        let from = u32::bit(m.start_bit().min(side::HAND_SHIFT));
        let moved = self.own.wrapping_sub(from) | u32::bit(m.end_bit());
        let removed = m.captured::<u32>();
        let left = (self.enemy ^ removed).wrapping_sub(u32::from(removed != 0) << side::TOTAL_SHIFT);
        Self { own: left, enemy: moved, turn: !self.turn, rules: self.rules }
    }

    #[inline(always)]
    fn is_reversible(&self, m: Move) -> bool {
        m.start_bit() != Move::HAND && m.captured::<u32>() == 0
    }

    fn captures_any(&self) -> bool {
        self.visit(|m| if m.is_capture() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            .is_break()
    }

    #[inline(always)]
    fn quiet_starts(&self, to: u32) -> u64 {
        self.origins(to)
    }

    fn visit_candidates(&self, most_captured: u32, visit: &mut VisitCandidate) -> ControlFlow<()> {
        self.candidates(most_captured, visit)
    }

    #[inline]
    fn variant_outcome(&self) -> Option<Outcome> {
        if side::has_lost(self.own) {
            Some(Outcome::win(!self.turn, Reason::TwoMen))
        } else if side::has_lost(self.enemy) {
            Some(Outcome::win(self.turn, Reason::TwoMen))
        } else {
            let is_full = u64::from(side::points(self.own | self.enemy)) == rings::ALL;
            is_full.then_some(Outcome::draw(Reason::FullBoard))
        }
    }

    #[inline]
    fn blocked_outcome(&self) -> Outcome {
        Outcome::win(!self.turn, Reason::Blocked)
    }

    #[inline(always)]
    fn begin_turn(&self) -> OpenTurn {
        OpenTurn::starting(self.starts().into())
    }

    #[inline(always)]
    fn take_step(&self, turn: OpenTurn, bit: u32) -> Progress {
        self.touch(turn, bit)
    }

    fn follow(&self, path: &[Square]) -> Result<Progress, Violation> {
        self.follow_path(path)
    }

    fn trace(&self, m: Move) -> MovePath {
        MovePath::of(m.from().into_iter().chain([m.to()]).chain(m.captures()))
    }

    fn violation(&self, m: Move) -> Violation {
        self.check(m).err().unwrap_or(Violation::WrongPosition)
    }

    fn interpret(&self, written: &WrittenMove) -> Result<Move, Unreadable> {
        self.interpret_text(written)
    }
}
