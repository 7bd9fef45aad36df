//! A draughts position, and playing a move on it.

use core::ops::ControlFlow;

use super::{GameRules, WordOf};
use crate::games::raw::Raw;
use crate::ground::bits::{Bits, Word};
use crate::ground::layout::chequered;
use crate::ground::square::Square;
use crate::position::Position;
use crate::position::any::AnyPosition;
use crate::position::sealed::{Progress, Sealed};
use crate::position::text::error::ParseErrorKind;
use crate::position::text::moves::WrittenMove;
use crate::position::text::position::display_as_position;
use crate::vocabulary::moves::Move;
use crate::vocabulary::outcome::{Outcome, Reason};
use crate::vocabulary::path::MovePath;
use crate::vocabulary::variant::Variant;
use crate::vocabulary::violation::Violation;

/// Users meet it inside a preset's type, or as the type that a [`Job`](crate::Job) gets for house rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DraughtsPosition<R: GameRules> {
    pub(super) raw: Raw<WordOf<R>>,
    pub(super) rules: R,
}

#[inline]
pub(crate) fn start(variant: Variant) -> Raw {
    let [white, black] = chequered::home_rows(variant.board().size());
    Raw::new(variant.first(), white, black, 0)
}

pub(crate) fn outcome_without_moves(raw: Raw) -> Outcome {
    Outcome::win(!raw.turn, if raw.own.any() { Reason::Blocked } else { Reason::NoPieces })
}

/// Marks a branch as the rarer one.
#[cold]
#[inline(always)]
const fn seldom() {}

impl<R: GameRules> Position for DraughtsPosition<R> {
    #[inline(always)]
    fn variant(&self) -> Variant {
        self.rules.variant()
    }

    #[inline(always)]
    fn visit_moves<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.visit(visit)
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.count()
    }

    #[inline(always)]
    fn nth_move(&self, n: usize) -> Option<Move> {
        self.nth(n)
    }

    #[inline(always)]
    fn play_unchecked(&self, m: Move) -> Self {
        let Raw { own, enemy, kings, turn } = self.raw;
        let (from, to) = (WordOf::<R>::bit(m.start_bit()), WordOf::<R>::bit(m.end_bit()));
        let captured = WordOf::<R>::splat(m.captured_bits());
        let mut kings = kings & !captured;
        // Branches, since men's and kings' moves come in runs and crownings are rare.
        if (kings & from).any() {
            seldom();
            kings = (kings ^ from) | to;
        }
        if m.crowns() {
            seldom();
            kings = kings | to;
        }
        Self { raw: Raw { own: enemy & !captured, enemy: own ^ from ^ to, kings, turn: !turn }, ..*self }
    }
}

impl<R: GameRules> Sealed for DraughtsPosition<R> {
    #[inline(always)]
    fn raw(&self) -> Raw {
        self.raw.cast()
    }

    #[inline(always)]
    fn from_raw(variant: Variant, raw: Raw) -> Self {
        Self { raw: raw.cast(), rules: R::new(variant) }
    }

    fn resume_after(&self, last: Move, visit: &mut dyn FnMut(Move) -> ControlFlow<()>) -> bool {
        self.resume(last, visit)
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

    fn interpret(&self, written: &WrittenMove) -> Result<Move, ParseErrorKind> {
        self.interpret_text(written)
    }
}

impl<R: GameRules> From<DraughtsPosition<R>> for AnyPosition {
    #[inline]
    fn from(position: DraughtsPosition<R>) -> Self {
        Self::from_raw(position.variant(), position.raw())
    }
}

display_as_position!([R: GameRules] DraughtsPosition<R>);
