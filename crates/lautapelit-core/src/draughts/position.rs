//! A draughts position, and playing a move on it.

use core::ops::ControlFlow;

use super::{GameRules, WordOf};
use crate::board::layout::chequered::Layout;
use crate::cpu::bits::{Bits, Word};
use crate::generator::raw::Raw;
use crate::generator::{Generator, OpenTurn, Progress, Visitor, stop_on};
use crate::rules::memory::Memory;
use crate::{Color, Goal, Move, Outcome, Reason, SetupError, Variant};

/// Users meet it inside a preset's type, or as the type that a [`Job`](crate::Job) gets for house rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DraughtsPosition<R: GameRules> {
    pub(super) raw: Raw<WordOf<R>>,
    pub(super) rules: R,
}

/// Marks a branch as the rarer one.
#[cold]
#[inline(always)]
const fn seldom() {}

impl<R: GameRules> DraughtsPosition<R> {
    #[inline(always)]
    pub(super) fn captured_by(&self, m: Move) -> WordOf<R> {
        let is_folded = R::Layout::SIZE > 8 && self.rules.draughts().captures_orthogonally();
        if is_folded { Bits::splat(Move::unfold(m.captured())) } else { m.captured() }
    }

    /// Who has won if the side to move has no move.
    #[inline(always)]
    fn winner_without_moves(&self) -> Color {
        match self.rules.draughts().goal() {
            Goal::Capture | Goal::Breakthrough => !self.raw.turn,
            Goal::Giveaway => self.raw.turn,
        }
    }
}

impl<R: GameRules> Generator for DraughtsPosition<R> {
    inlined! {
        fn hand(&self, _: Color) -> u8 = 0;
        fn mills(&self, _: Color) -> u64 = 0;
        fn count_legal(&self) -> usize = self.count();
        fn nth_legal(&self, n: usize) -> Option<Move> = self.nth(n);
        fn quiet_starts(&self, to: u32) -> u64 = self.origins(to);
        fn begin_turn(&self) -> OpenTurn = self.untouched();
        fn take_step(&self, turn: OpenTurn, bit: u32) -> Progress = self.touch(turn, bit);
        fn raw(&self) -> Raw = self.raw.cast();
        fn rule_set(&self) -> Variant = self.rules.variant();
    }

    #[inline]
    fn start(variant: Variant) -> Self {
        let white = R::Layout::HOME_ROWS[usize::from(variant.preset().rows())];
        Self::from_raw(variant, Raw::new(variant.first(), white, R::Layout::half_turn(white), 0))
    }

    #[inline(always)]
    fn validate(variant: Variant, pieces: Raw, hands: [u8; 2]) -> Result<(), SetupError> {
        if hands != [0; 2] {
            return Err(SetupError::HandInDraughts);
        }
        if variant.as_draughts().goal() == Goal::Breakthrough
            && pieces.own & pieces.kings != 0
            && pieces.enemy & pieces.kings != 0
        {
            return Err(SetupError::BothSidesCrowned);
        }
        let [white, black] =
            Color::ALL.map(|color| pieces.side(color) & R::Layout::CROWNING_ROWS[color as usize]);
        variant.forbid((white | black) & !pieces.kings, SetupError::ManOnCrowningRow)
    }

    fn validate_memory(&self, color: Color, memory: Memory) -> Result<(), SetupError> {
        let (king, _) = memory.king_steps().unwrap_or_default();
        let is_possible = self.memories(color).any(|possible| possible == memory);
        self.rule_set().forbid(u64::bit(king) & u64::when(!is_possible), SetupError::KingSteps)
    }

    #[inline(always)]
    fn from_pieces(variant: Variant, pieces: Raw, _: [u8; 2]) -> Self {
        Self::from_raw(variant, pieces)
    }

    #[inline(always)]
    fn from_raw(variant: Variant, raw: Raw) -> Self {
        Self { raw: raw.cast(), rules: R::new(variant) }
    }

    #[inline(always)]
    fn visit_legal<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.visit(visit)
    }

    #[inline(always)]
    fn visit_chosen<B>(&self, chosen: u64, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.visit_from(Bits::splat(chosen), visit)
    }

    fn resume_after(&self, last: Move, visit: &mut Visitor) -> bool {
        self.resume(last, visit)
    }

    #[inline]
    fn allows(&self, m: Move) -> bool {
        let (scan, from, to) = (self.scan(), m.start_bit(), m.end_bit());
        if m.is_capture() {
            return (self.captured_by(m) & !scan.jumpable) == Bits::splat(0)
                && self.visit_shared(stop_on(m)).is_break();
        }
        (scan.men | scan.kings).has(from)
            && Self::quiet_ends(&scan, from).has(to)
            && m == self.quiet_move(&scan, from, to)
            && !(scan.field.rules.must_capture() && self.captures_any())
    }

    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    fn after(&self, m: Move) -> Self {
        let Raw { own, enemy, kings, turn } = self.raw;
        let (from, to) = (WordOf::<R>::bit(m.start_bit()), WordOf::<R>::bit(m.end_bit()));
        let captured = self.captured_by(m);
        let mut kings = kings & !captured;
        // Branches, since men's and kings' moves come in runs and crownings are rare.
        // The first test falls away in a caller that has made it, as the generator's loop for men does.
        if (own & self.raw.kings).any() && (kings & from).any() {
            seldom();
            kings = (kings ^ from) | to;
        }
        if m.crowns() {
            seldom();
            kings = kings | to;
        }
        let after =
            Self { raw: Raw { own: enemy & !captured, enemy: own ^ from ^ to, kings, turn: !turn }, ..*self };
        if self.king_step_limit().is_some() { self.counting_steps(m, after) } else { after }
    }

    #[inline(always)]
    fn is_reversible(&self, m: Move) -> bool {
        self.raw.kings.has(m.start_bit()) && !m.captured::<WordOf<R>>().any()
    }

    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    fn captures_any(&self) -> bool {
        let scan = self.scan();
        (scan.jumpers() | scan.king_moves().victims).any()
    }

    #[inline]
    fn variant_outcome(&self) -> Option<Outcome> {
        let Raw { own, kings, turn, .. } = self.raw;
        if self.rules.draughts().goal() == Goal::Breakthrough && kings.any() {
            return Some(Outcome::win(if (own & kings).any() { turn } else { !turn }, Reason::Breakthrough));
        }
        (!own.any()).then_some(Outcome::win(self.winner_without_moves(), Reason::NoPieces))
    }

    #[inline]
    fn blocked_outcome(&self) -> Outcome {
        Outcome::win(self.winner_without_moves(), Reason::Blocked)
    }
}
