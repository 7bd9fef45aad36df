//! A draughts position, and playing a move on it.

use core::ops::ControlFlow;

use super::{GameRules, WordOf};
use crate::games::generator::{Generator, OpenTurn, Progress, Unreadable, VisitCandidate, WrittenMove};
use crate::games::raw::Raw;
use crate::ground::bits::{Bits, Word};
use crate::ground::color::Color;
use crate::ground::layout::chequered::{Layout, union};
use crate::ground::square::Square;
use crate::vocabulary::moves::Move;
use crate::vocabulary::outcome::{Outcome, Reason};
use crate::vocabulary::path::MovePath;
use crate::vocabulary::setup_error::SetupError;
use crate::vocabulary::variant::Variant;
use crate::vocabulary::violation::Violation;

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

impl<R: GameRules> Generator for DraughtsPosition<R> {
    #[inline]
    fn start(variant: Variant) -> Self {
        let [white, black] = R::Layout::HOME_ROWS;
        Self::from_raw(variant, Raw::new(variant.first(), white, black, 0))
    }

    #[inline(always)]
    fn validate(variant: Variant, pieces: Raw, hands: [u8; 2]) -> Result<(), SetupError> {
        if hands != [0; 2] {
            return Err(SetupError::HandInDraughts);
        }
        let [white, black] =
            Color::ALL.map(|color| pieces.side(color) & R::Layout::CROWNING_ROWS[color as usize]);
        variant.forbid((white | black) & !pieces.kings, SetupError::ManOnCrowningRow)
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
    fn raw(&self) -> Raw {
        self.raw.cast()
    }

    #[inline(always)]
    fn rule_set(&self) -> Variant {
        self.rules.variant()
    }

    #[inline(always)]
    fn hand(&self, _: Color) -> u8 {
        0
    }

    #[inline(always)]
    fn mills(&self, _: Color) -> u64 {
        0
    }

    #[inline(always)]
    fn visit_legal<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.visit(visit)
    }

    #[inline(always)]
    fn visit_chosen<B>(&self, chosen: u64, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.visit_from(Bits::splat(chosen), visit)
    }

    #[inline(always)]
    fn count_legal(&self) -> usize {
        self.count()
    }

    #[inline(always)]
    fn nth_legal(&self, n: usize) -> Option<Move> {
        self.nth(n)
    }

    fn resume_after(&self, last: Move, visit: &mut dyn FnMut(Move) -> ControlFlow<()>) -> bool {
        self.resume(last, visit)
    }

    fn orders(&self, m: Move) -> u64 {
        self.orders_of(m)
    }

    #[inline(always)]
    fn after(&self, m: Move) -> Self {
        let Raw { own, enemy, kings, turn } = self.raw;
        let (from, to) = (WordOf::<R>::bit(m.start_bit()), WordOf::<R>::bit(m.end_bit()));
        let captured = m.captured::<WordOf<R>>();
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
        Self { raw: Raw { own: enemy & !captured, enemy: own ^ from ^ to, kings, turn: !turn }, ..*self }
    }

    #[inline(always)]
    fn is_reversible(&self, m: Move) -> bool {
        self.raw.kings.has(m.start_bit()) && !m.captured::<WordOf<R>>().any()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn captures_any(&self) -> bool {
        let scan = self.scan();
        (union(scan.victims) | scan.victims_of_kings()).any()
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
        (!self.raw.own.any()).then_some(Outcome::win(!self.raw.turn, Reason::NoPieces))
    }

    #[inline]
    fn blocked_outcome(&self) -> Outcome {
        Outcome::win(!self.raw.turn, Reason::Blocked)
    }

    #[inline(always)]
    fn begin_turn(&self) -> OpenTurn {
        self.untouched()
    }

    #[inline(always)]
    fn take_step(&self, turn: OpenTurn, bit: u32) -> Progress {
        self.touch(turn, bit)
    }

    fn follow(&self, path: &[Square]) -> Result<Progress, Violation> {
        self.follow_path(path)
    }

    fn trace(&self, m: Move) -> MovePath {
        self.trace_move(m)
    }

    fn violation(&self, m: Move) -> Violation {
        self.explain_move(m)
    }

    fn interpret(&self, written: &WrittenMove) -> Result<Move, Unreadable> {
        self.interpret_text(written)
    }
}
