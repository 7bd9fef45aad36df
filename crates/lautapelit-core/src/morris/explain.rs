//! Finding the move that a text means, or the rule that it breaks.

use super::GameRules;
use super::position::MorrisPosition;
use super::removing::MOST_REMOVED;
use super::scan::Scan;
use crate::board::layout::rings;
use crate::cpu::bits::Word;
use crate::generator::{Generator, Progress, Unreadable, WrittenMove};
use crate::{Board, Move, MovePath, Removals, Square, Violation};

pub(super) fn bit(square: Square) -> Result<u32, Violation> {
    Board::Morris.bit_of(square).ok_or(Violation::OffBoard)
}

impl<R: GameRules> MorrisPosition<R> {
    pub(crate) fn interpret(&self, written: &WrittenMove) -> Result<Move, Unreadable> {
        // One point or two, and then an x before each of the others.
        let (path, removals) = (&*written.path, written.crosses.count() as usize);
        let (route, removed) = path.split_at(path.len() - removals);
        let is_ordered =
            written.crosses.trailing_zeros() as usize >= route.len() && removals <= self.most_removed();
        let (from, to) = match *route {
            [to] if is_ordered => (None, to),
            [from, to] if is_ordered => (Some(from), to),
            _ => return Err(Unreadable::Expected("a move such as d2, f2-f4, b6xf2 or f2-f4xd5")),
        };
        let build = || match self.follow_removals(from.map_or(Ok(Move::HAND), bit)?, bit(to)?, removed)? {
            Progress::Done(m) => Ok(m),
            Progress::Open(_) => Err(Violation::MustRemove),
        };
        build().map_err(Unreadable::Illegal)
    }

    /// The most men that any one move removes.
    pub(super) fn most_removed(&self) -> usize {
        match self.rule_set().as_morris().removals() {
            Removals::One => 1,
            Removals::Each => MOST_REMOVED as usize,
        }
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
            _ => {
                let barred = self.barred().map_or(0, |(man, to)| u32::bit(to) & u32::when(man == from));
                Ok(Scan { men: u32::bit(from), free: scan.free & !barred, ..scan }
                    .slides()
                    .iter()
                    .fold(0, |ends, way| ends | way.all))
            }
        }
    }

    /// Judges a man's going from `from` to `to`, and then each removal in turn.
    pub(super) fn follow_removals(&self, from: u32, to: u32, men: &[Square]) -> Result<Progress, Violation> {
        let scan = self.scan();
        if !self.ends(from)?.has(to) {
            let fault = if self.barred() == Some((from, to)) {
                Violation::BarredReturn
            } else {
                Violation::NotAdjacent
            };
            return Err(if scan.free.has(to) { fault } else { Violation::Occupied });
        }
        let (mut removed, due) = (0, self.removals_after(from, to));
        for &man in men {
            let (man, is_due) = (bit(man)?, removed.count() < due);
            if !is_due && removed != 0 {
                return Err(Violation::TurnComplete);
            } else if !(scan.enemies & !removed).has(man) {
                return Err(Violation::NoEnemy);
            } else if !is_due {
                return Err(Violation::NoMill);
            } else if !scan.victims_without(removed).has(man) {
                return Err(Violation::ProtectedByMill);
            }
            removed |= u32::bit(man);
        }
        Ok(self.arrival(from, to, removed))
    }

    pub(crate) fn orders(&self, _: Move) -> u64 {
        1
    }

    pub(crate) fn trace(&self, m: Move) -> MovePath {
        let removed = self.scan().removal_order(m.captured::<u32>() & rings::ALL as u32);
        MovePath::of(m.from().into_iter().chain([m.to()]).chain(removed.map(rings::square_of)))
    }

    /// The rule that an illegal move breaks.
    pub(crate) fn violation(&self, m: Move) -> Violation {
        let path = self.trace(m);
        match self.follow_removals(m.start_bit(), m.end_bit(), &path[1 + usize::from(m.from().is_some())..]) {
            Ok(Progress::Open(_)) => Violation::MustRemove,
            Ok(Progress::Done(_)) => Violation::WrongPosition,
            Err(violation) => violation,
        }
    }
}
