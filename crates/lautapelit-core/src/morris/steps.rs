//! A move as the points that a player touches.

use super::GameRules;
use super::explain::bit;
use super::position::MorrisPosition;
use super::scan::Scan;
use crate::cpu::bits::Word;
use crate::generator::{OpenTurn, Progress};
use crate::{Board, Move, Square, Violation};

impl<R: GameRules> MorrisPosition<R> {
    /// The men that can move, and the points that can be filled from the hand.
    #[inline(always)]
    pub(super) fn starts(&self) -> u32 {
        let (scan, phase) = (self.scan(), self.phase());
        // A man can slide to a free point just if that point could slide to the man.
        let [a, b, c, d] = Scan { men: scan.free, free: scan.men, ..scan }.slides();
        let movable =
            if phase.flies { scan.men & u32::when(scan.free != 0) } else { a.all | b.all | c.all | d.all };
        let stuck = self.barred().map_or(0, |(from, _)| u32::bit(from) & u32::when(self.ends(from) == Ok(0)));
        (scan.free & u32::when(phase.places)) | (movable & !stuck & u32::when(phase.moves))
    }

    /// How many men a legal going from `from` to `to` removes.
    #[inline(always)]
    pub(super) fn removals_after(&self, from: u32, to: u32) -> u32 {
        let scan = self.scan();
        scan.removals(if from == Move::HAND { scan.men } else { scan.men ^ u32::bit(from) }, to)
    }

    /// A turn whose man has come to `to`, and has removed some men so far.
    #[inline(always)]
    pub(super) fn arrival(&self, from: u32, to: u32, removed: u32) -> Progress {
        if removed.count() >= self.removals_after(from, to) {
            return Progress::Done(Move::new(Board::Morris, from, to, removed.into(), false));
        }
        let (picked, victims) =
            ((from != Move::HAND).then_some(from as u8), self.scan().victims_without(removed));
        Progress::Open(OpenTurn {
            picked,
            landed: Some(to as u8),
            captured: removed.into(),
            ..OpenTurn::starting(victims.into())
        })
    }

    /// Takes a step that is known to be legal.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn touch(&self, turn: OpenTurn, bit: u32) -> Progress {
        let from = turn.picked.map_or(Move::HAND, u32::from);
        match turn.landed {
            Some(to) => self.arrival(from, to.into(), turn.captured as u32 | u32::bit(bit)),
            None if self.own.has(bit) => {
                Progress::Open(OpenTurn::holding(bit, self.ends(bit).unwrap_or(0).into()))
            }
            None => self.arrival(from, bit, 0),
        }
    }

    pub(crate) fn follow(&self, path: &[Square]) -> Result<Progress, Violation> {
        let scan = self.scan();
        let Some((&first, rest)) = path.split_first() else {
            return Ok(Progress::Open(OpenTurn::starting(self.starts().into())));
        };
        // Touching an own man picks it up, where men move. Any other point is tried as a placement.
        let (first, phase) = (bit(first)?, self.phase());
        let picks_up = phase.moves && (!phase.places || scan.men.has(first));
        let (from, to, rest) = match rest.split_first() {
            _ if !picks_up => (Move::HAND, first, rest),
            Some((&to, rest)) => (first, bit(to)?, rest),
            None => {
                return Some(self.ends(first)?)
                    .filter(|&ends| ends != 0)
                    .map(|ends| Progress::Open(OpenTurn::holding(first, ends.into())))
                    .ok_or(if self.barred().is_some_and(|(from, _)| from == first) {
                        Violation::BarredReturn
                    } else {
                        Violation::PieceBlocked
                    });
            }
        };
        self.follow_removals(from, to, rest)
    }
}
