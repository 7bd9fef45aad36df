//! A move as the squares that a player touches.

use core::ops::ControlFlow;

use super::generate::Kind;
use super::partial::PartialCapture;
use super::position::DraughtsPosition;
use super::scan::Scan;
use super::{GameRules, WordOf};
use crate::cpu::bits::{Bits, Word};
use crate::generator::{Generator, OpenTurn, Progress};
use crate::{Move, SetupError, Square, Violation};

impl<R: GameRules> DraughtsPosition<R> {
    pub(super) fn square(&self, bit: u32) -> Square {
        self.rule_set().board().square_of(bit)
    }

    pub(super) fn bit(&self, square: Square) -> Result<u32, Violation> {
        self.rule_set().played_bit(square).map_err(|error| match error {
            SetupError::LightSquare(_) => Violation::LightSquare,
            _ => Violation::OffBoard,
        })
    }

    /// A turn that may begin with any piece that has a legal move.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn untouched(&self) -> OpenTurn {
        let scan = self.scan();
        let has_chain = matches!(scan.kind(), Kind::Chains);
        let jumpers = if has_chain { self.starts_of_captures() } else { scan.jumpers() };
        let [along, across] = scan.field.steppers(scan.men);
        let mut steppers = along | across;
        for king in scan.sliders.indexes() {
            steppers = steppers | (WordOf::<R>::bit(king) & Word::when(scan.field.slides_from(king).any()));
        }
        let starts = jumpers | scan.free_to_step(steppers, jumpers);
        OpenTurn { jumps: jumpers.any(), ..OpenTurn::starting(starts.into()) }
    }

    #[inline(never)]
    fn starts_of_captures(&self) -> WordOf<R> {
        let mut starts = WordOf::<R>::default();
        let _ = self.visit_shared_captures(Move::BLANK, &mut |m| {
            starts = starts | Word::bit(m.start_bit());
            ControlFlow::Continue(())
        });
        starts
    }

    /// Where the piece on `from` can go without capturing.
    #[inline(always)]
    pub(super) fn quiet_ends(scan: &Scan<R::Layout, WordOf<R>>, from: u32) -> WordOf<R> {
        if scan.kings.has(from) {
            scan.field.slides_from(from) & Word::when(scan.sliders.has(from))
        } else {
            scan.field.steps(Word::bit(from))
        }
    }

    #[inline(always)]
    pub(super) fn quiet_move(&self, scan: &Scan<R::Layout, WordOf<R>>, from: u32, to: u32) -> Move {
        let crowns = !scan.kings.has(from) & scan.field.crowning_row().has(to);
        Move::new(self.rule_set().board(), from, to, 0, crowns)
    }

    /// Takes a step that is known to be legal.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn touch(&self, turn: OpenTurn, bit: u32) -> Progress {
        let (may_step, picked) = (!self.rules.draughts().must_capture(), turn.picked.map(u32::from));
        if may_step && turn.jumps && turn.landed.is_none() {
            match picked {
                None => return self.pick_up(bit).unwrap_or(Progress::Open(turn)),
                Some(from) if Self::quiet_ends(&self.scan(), from).has(bit) => {
                    return Progress::Done(self.quiet_move(&self.scan(), from, bit));
                }
                Some(_) => {}
            }
        }
        match (turn.jumps, picked) {
            (false, None) => {
                Progress::Open(OpenTurn::holding(bit, Self::quiet_ends(&self.scan(), bit).into()))
            }
            (false, Some(from)) => Progress::Done(self.quiet_move(&self.scan(), from, bit)),
            (true, None) => PartialCapture::new(self, bit).progress(),
            (true, Some(from)) => match PartialCapture::new(self, from).resumed(turn).jump_to(bit) {
                Some(partial) => partial.progress(),
                None => Progress::Open(turn),
            },
        }
    }

    pub(crate) fn follow(&self, path: &[Square]) -> Result<Progress, Violation> {
        let Some((&start, landings)) = path.split_first() else {
            return Ok(Progress::Open(self.untouched()));
        };
        let from = self.bit(start)?;
        if !self.raw.own.has(from) {
            return Err(Violation::NoPiece);
        }
        let scan = self.scan();
        let is_step = |&end: &Square| self.bit(end).is_ok_and(|to| Self::quiet_ends(&scan, from).has(to));
        match (scan.kind(), landings.first()) {
            (Kind::Quiet, _) => self.follow_step(from, landings),
            _ if scan.field.rules.must_capture() => self.follow_capture(from, landings),
            (_, None) => self.pick_up(from),
            (_, Some(end)) if is_step(end) => self.follow_step(from, landings),
            (_, Some(_)) => self.follow_capture(from, landings),
        }
    }

    /// The turn that holds a piece, where some piece can capture and none must.
    #[inline(never)]
    fn pick_up(&self, from: u32) -> Result<Progress, Violation> {
        let next = |progress: Result<Progress, _>| progress.map_or(0, |progress| progress.so_far().next);
        let (step, capture) = (self.follow_step(from, &[]), self.follow_capture(from, &[]));
        match next(step) | next(capture) {
            0 if capture == Err(Violation::CaptureCompulsory) => step,
            0 => capture,
            next => Ok(Progress::Open(OpenTurn { jumps: true, ..OpenTurn::holding(from, next) })),
        }
    }

    fn follow_step(&self, from: u32, landings: &[Square]) -> Result<Progress, Violation> {
        let scan = self.scan();
        let ends = Self::quiet_ends(&scan, from);
        let Some((&end, beyond)) = landings.split_first() else {
            let holding = Progress::Open(OpenTurn::holding(from, ends.into()));
            let is_resting = scan.kings.has(from) && scan.field.slides_from(from).any();
            let fault = if is_resting { Violation::KingStepLimit } else { Violation::PieceBlocked };
            return if ends.any() { Ok(holding) } else { Err(fault) };
        };
        let to = self.bit(end)?;
        if !ends.has(to) {
            return Err(self.explain_hop(&PartialCapture::new(self, from), to));
        }
        let step = self.quiet_move(&scan, from, to);
        if beyond.is_empty() { Ok(Progress::Done(step)) } else { Err(Violation::NoSuchJump) }
    }

    fn follow_capture(&self, from: u32, landings: &[Square]) -> Result<Progress, Violation> {
        let mut partial = PartialCapture::new(self, from);
        for &landing in landings {
            let to = self.bit(landing)?;
            partial = partial.jump_to(to).ok_or_else(|| self.explain_hop(&partial, to))?;
        }
        let best = self.tally().best;
        match partial.reachable_rank() {
            None if landings.is_empty() => Err(Violation::CaptureCompulsory),
            None => Err(Violation::CaptureUnfinished),
            Some(rank) if rank < best => Err(rank.shortfall(best)),
            Some(_) => Ok(partial.progress()),
        }
    }
}
