//! A morris position, and playing a move on it.

use core::ops::ControlFlow;

use super::mills::Lines;
use super::{GameRules, side};
use crate::board::layout::rings;
use crate::cpu::bits::Word;
use crate::generator::raw::Raw;
use crate::generator::{Generator, OpenTurn, Progress, Visitor, stop_on};
use crate::rules::memory::Memory;
use crate::{Color, Move, Outcome, Reason, Removals, SetupError, Variant};

/// Users meet it inside a preset's type, or as the type that a [`Job`](crate::Job) gets for house rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MorrisPosition<R: GameRules> {
    pub(super) own: u32,
    pub(super) enemy: u32,
    /// A bit that is set if Black is to move, and above it the sides' memory. As one word, they cost rules that
    /// remember nothing no more than the turn alone.
    state: u32,
    pub(super) rules: R,
}

impl<R: GameRules> Generator for MorrisPosition<R> {
    inlined! {
        fn count_legal(&self) -> usize = self.count();
        fn nth_legal(&self, n: usize) -> Option<Move> = self.nth(n);
        fn quiet_starts(&self, to: u32) -> u64 = self.origins(to);
        fn begin_turn(&self) -> OpenTurn = OpenTurn::starting(self.starts().into());
        fn take_step(&self, turn: OpenTurn, bit: u32) -> Progress = self.touch(turn, bit);
        fn rule_set(&self) -> Variant = self.rules.variant();
    }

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

    fn validate_memory(&self, color: Color, memory: Memory) -> Result<(), SetupError> {
        let (from, _) = memory.barred_slide().unwrap_or_default();
        self.rule_set().forbid(
            u64::bit(from) & u64::when(self.still_barred(color, memory) != memory),
            SetupError::BarredReturn,
        )
    }

    #[inline(always)]
    fn from_pieces(variant: Variant, pieces: Raw, hands: [u8; 2]) -> Self {
        let side = |color: Color| side::new(pieces.side(color) as u32, hands[color as usize]);
        Self::from_raw(variant, Raw::new(pieces.turn, side(Color::White), side(Color::Black), 0).cast())
    }

    #[inline(always)]
    fn from_raw(variant: Variant, raw: Raw) -> Self {
        let rules = R::new(variant);
        let memories = if rules.variant().as_morris().bars_return() { raw.kings as u32 } else { 0 };
        Self { own: raw.own as u32, enemy: raw.enemy as u32, state: memories << 1 | raw.turn as u32, rules }
    }

    #[inline(always)]
    fn raw(&self) -> Raw {
        let memories = if self.rule_set().as_morris().bars_return() { self.state >> 1 } else { 0 };
        let turn = if self.state & 1 == 0 { Color::White } else { Color::Black };
        Raw { own: self.own.into(), enemy: self.enemy.into(), kings: memories.into(), turn }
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

    fn resume_after(&self, _: Move, _: &mut Visitor) -> bool {
        false
    }

    #[inline]
    fn allows(&self, m: Move) -> bool {
        let first = if m.start_bit() == Move::HAND { m.end_bit() } else { m.start_bit() };
        self.visit_from(u32::bit(first), stop_on(m)).is_break()
    }

    #[inline(always)]
    fn after(&self, m: Move) -> Self {
        // Taking a man from the hand is taking it from the bit above the last point.
        let from = u32::bit(m.start_bit().min(side::HAND_SHIFT));
        let moved = self.own.wrapping_sub(from) | u32::bit(m.end_bit());
        let (removed, rules) = (m.captured::<u32>(), self.rule_set().as_morris());
        let lost = if rules.removals() == Removals::One { u32::from(removed != 0) } else { removed.count() };
        let left = (self.enemy ^ removed).wrapping_sub(lost << side::TOTAL_SHIFT);
        let after = Self { own: left, enemy: moved, state: self.state ^ 1, rules: self.rules };
        if rules.bars_return() { after.barring_return(m) } else { after }
    }

    #[inline(always)]
    fn is_reversible(&self, m: Move) -> bool {
        m.start_bit() != Move::HAND && m.captured::<u32>() == 0
    }

    fn captures_any(&self) -> bool {
        self.visit(|m| if m.is_capture() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            .is_break()
    }

    #[inline]
    fn variant_outcome(&self) -> Option<Outcome> {
        let turn = self.raw().turn;
        if side::has_lost(self.own) {
            Some(Outcome::win(!turn, Reason::TwoMen))
        } else if side::has_lost(self.enemy) {
            Some(Outcome::win(turn, Reason::TwoMen))
        } else {
            let is_full = u64::from(side::points(self.own | self.enemy)) == rings::ALL;
            is_full.then_some(Outcome::draw(Reason::FullBoard))
        }
    }

    #[inline]
    fn blocked_outcome(&self) -> Outcome {
        Outcome::win(!self.raw().turn, Reason::Blocked)
    }
}
