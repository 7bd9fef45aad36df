//! A move as the points that a player touches.

use super::GameRules;
use super::explain::bit;
use super::mills::Lines;
use super::position::MorrisPosition;
use super::scan::Scan;
use crate::games::generator::{OpenTurn, Progress};
use crate::ground::bits::Word;
use crate::ground::board::Board;
use crate::ground::square::Square;
use crate::vocabulary::moves::Move;
use crate::vocabulary::violation::Violation;

impl<R: GameRules> MorrisPosition<R> {
    /// The men that can move, and the points that can be filled from the hand.
    #[inline(always)]
    pub(super) fn starts(&self) -> u32 {
        let (scan, phase) = (self.scan(), self.phase());
        // A man can slide to a free point just if that point could slide to the man.
        let [a, b, c, d] = Scan { men: scan.free, free: scan.men, ..scan }.slides();
        let movable =
            if phase.flies { scan.men & u32::when(scan.free != 0) } else { a.all | b.all | c.all | d.all };
        (scan.free & u32::when(phase.places)) | (movable & u32::when(phase.moves))
    }

    /// The men that a legal going from `from` to `to` may remove.
    #[inline(always)]
    pub(super) fn victims_after(&self, from: u32, to: u32) -> u32 {
        let scan = self.scan();
        let staying = if from == Move::HAND { scan.men } else { scan.men ^ u32::bit(from) };
        if Lines::of(staying, scan.rules).any().has(to) { scan.victims() } else { 0 }
    }

    /// Takes a step that is known to be legal.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn touch(&self, turn: OpenTurn, bit: u32) -> Progress {
        let from = turn.picked.map_or(Move::HAND, u32::from);
        match turn.landed {
            Some(to) => Progress::Done(Move::new(Board::Morris, from, to.into(), u64::bit(bit), false)),
            None if self.own.has(bit) => {
                Progress::Open(OpenTurn::holding(bit, self.ends(bit).unwrap_or(0).into()))
            }
            None => arrival(from, bit, self.victims_after(from, bit)),
        }
    }

    pub(super) fn follow_path(&self, path: &[Square]) -> Result<Progress, Violation> {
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
                    .ok_or(Violation::PieceBlocked);
            }
        };
        match (rest, self.removable(from, to)?) {
            ([], victims) => Ok(arrival(from, to, victims)),
            (&[removed], _) => self
                .check(Move::new(Board::Morris, from, to, u64::bit(bit(removed)?), false))
                .map(Progress::Done),
            _ => Err(Violation::TurnComplete),
        }
    }
}

/// A turn whose man has come to `to`, and must remove one of `victims` if there are any.
#[inline(always)]
fn arrival(from: u32, to: u32, victims: u32) -> Progress {
    if victims == 0 {
        return Progress::Done(Move::new(Board::Morris, from, to, 0, false));
    }
    let picked = (from != Move::HAND).then_some(from as u8);
    Progress::Open(OpenTurn { picked, landed: Some(to as u8), ..OpenTurn::starting(victims.into()) })
}
