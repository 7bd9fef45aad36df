//! Finding the move that a text means, or the rule that it breaks.

use super::GameRules;
use super::position::MorrisPosition;
use super::scan::Scan;
use crate::games::generator::{Unreadable, WrittenMove};
use crate::ground::bits::{Bits, Word};
use crate::ground::board::Board;
use crate::ground::square::Square;
use crate::vocabulary::moves::Move;
use crate::vocabulary::violation::Violation;

pub(super) fn bit(square: Square) -> Result<u32, Violation> {
    Board::Morris.bit_of(square).ok_or(Violation::OffBoard)
}

impl<R: GameRules> MorrisPosition<R> {
    pub(super) fn interpret_text(&self, written: &WrittenMove) -> Result<Move, Unreadable> {
        let (from, to, removed) = match (&*written.path, written.crosses) {
            (&[to], _) => (None, to, None),
            (&[to, removed], 0b10) => (None, to, Some(removed)),
            (&[from, to], _) => (Some(from), to, None),
            (&[from, to, removed], 0b100) => (Some(from), to, Some(removed)),
            _ => return Err(Unreadable::Expected("a move such as d2, f2-f4, b6xf2 or f2-f4xd5")),
        };
        let build = || {
            let removed = removed.map(bit).transpose()?.map_or(0, u64::bit);
            self.check(Move::new(Board::Morris, from.map_or(Ok(Move::HAND), bit)?, bit(to)?, removed, false))
        };
        build().map_err(Unreadable::Illegal)
    }

    /// Where the man on `from`, or one from the hand, may go.
    #[inline(always)]
    pub(super) fn ends(&self, from: u32) -> Result<u32, Violation> {
        let (scan, phase) = (self.scan(), self.phase());
        match from {
            Move::HAND if phase.places => Ok(scan.free),
            Move::HAND => Err(Violation::EmptyHand),
            _ if !phase.moves => Err(Violation::MustPlace),
            _ if !scan.men.has(from) => Err(Violation::NoPiece),
            _ if phase.flies => Ok(scan.free),
            _ => Ok(Scan { men: u32::bit(from), ..scan }.slides().iter().fold(0, |ends, way| ends | way.all)),
        }
    }

    /// The men that going from `from` to `to` may remove.
    pub(super) fn removable(&self, from: u32, to: u32) -> Result<u32, Violation> {
        let (scan, ends) = (self.scan(), self.ends(from)?);
        if !ends.has(to) {
            return Err(if scan.free.has(to) { Violation::NotAdjacent } else { Violation::Occupied });
        }
        Ok(self.victims_after(from, to))
    }

    pub(super) fn check(&self, m: Move) -> Result<Move, Violation> {
        let (removable, removed) = (self.removable(m.start_bit(), m.end_bit())?, m.captured::<u32>());
        if !removed.any() {
            if removable.any() { Err(Violation::MustRemove) } else { Ok(m) }
        } else if (removed & removable).any() {
            Ok(m)
        } else if !(removed & self.scan().enemies).any() {
            Err(Violation::NoEnemy)
        } else if removable.any() {
            Err(Violation::ProtectedByMill)
        } else {
            Err(Violation::NoMill)
        }
    }
}
