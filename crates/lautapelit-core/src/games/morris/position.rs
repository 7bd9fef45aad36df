//! A morris position, and playing a move on it.

use core::ops::ControlFlow;

use super::{GameRules, side};
use crate::games::raw::Raw;
use crate::ground::bits::Word;
use crate::ground::color::Color;
use crate::ground::layout::rings;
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
pub struct MorrisPosition<R: GameRules> {
    pub(super) own: u32,
    pub(super) enemy: u32,
    turn: Color,
    pub(super) rules: R,
}

#[inline]
pub(crate) fn start(variant: Variant) -> Raw {
    let side = side::new(0, variant.men()).into();
    Raw::new(variant.first(), side, side, 0)
}

pub(crate) fn outcome_without_moves(Raw { own, enemy, turn, .. }: Raw<u32>) -> Outcome {
    if side::total(own) < side::FEWEST {
        Outcome::win(!turn, Reason::TwoMen)
    } else if side::total(enemy) < side::FEWEST {
        Outcome::win(turn, Reason::TwoMen)
    } else if u64::from(side::points(own | enemy)) == rings::ALL {
        Outcome::draw(Reason::FullBoard)
    } else {
        Outcome::win(!turn, Reason::Blocked)
    }
}

impl<R: GameRules> Position for MorrisPosition<R> {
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
        // Taking a man from the hand is taking it from the bit above the last point.
        let from = u32::bit(m.start_bit().min(side::HAND_SHIFT));
        let moved = self.own.wrapping_sub(from) | u32::bit(m.end_bit());
        let removed = m.captured_bits() as u32;
        let left = (self.enemy ^ removed).wrapping_sub(u32::from(removed != 0) << side::TOTAL_SHIFT);
        Self { own: left, enemy: moved, turn: !self.turn, rules: self.rules }
    }
}

impl<R: GameRules> Sealed for MorrisPosition<R> {
    #[inline(always)]
    fn raw(&self) -> Raw {
        Raw { own: self.own.into(), enemy: self.enemy.into(), kings: 0, turn: self.turn }
    }

    #[inline(always)]
    fn from_raw(variant: Variant, raw: Raw) -> Self {
        Self { own: raw.own as u32, enemy: raw.enemy as u32, turn: raw.turn, rules: R::new(variant) }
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

    fn interpret(&self, written: &WrittenMove) -> Result<Move, ParseErrorKind> {
        self.interpret_text(written)
    }
}

impl<R: GameRules> From<MorrisPosition<R>> for AnyPosition {
    #[inline]
    fn from(position: MorrisPosition<R>) -> Self {
        Self::from_raw(position.variant(), position.raw())
    }
}

display_as_position!([R: GameRules] MorrisPosition<R>);
