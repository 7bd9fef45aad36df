//! A move as the points that a player touches.

use super::GameRules;
use super::explain::bit;
use super::position::MorrisPosition;
use crate::games::generator::Progress;
use crate::ground::bits::Word;
use crate::ground::board::Board;
use crate::ground::square::Square;
use crate::vocabulary::moves::Move;
use crate::vocabulary::violation::Violation;

impl<R: GameRules> MorrisPosition<R> {
    pub(super) fn follow_path(&self, path: &[Square]) -> Result<Progress, Violation> {
        let scan = self.scan();
        let Some((&first, rest)) = path.split_first() else {
            let movable = scan.men.indexes().filter(|&man| self.ends(man).is_ok_and(|ends| ends != 0));
            return Ok(Progress::choosing(
                movable.fold(self.ends(Move::HAND).unwrap_or(0), |set, man| set | u32::bit(man)),
            ));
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
                    .map(Progress::choosing)
                    .ok_or(Violation::PieceBlocked);
            }
        };
        let removed = match (rest, self.removable(from, to)?) {
            ([], 0) => 0,
            ([], removable) => return Ok(Progress::choosing(removable)),
            (&[removed], _) => u64::bit(bit(removed)?),
            _ => return Err(Violation::TurnComplete),
        };
        self.check(Move::new(Board::Morris, from, to, removed, false)).map(Progress::Done)
    }
}
