//! Moves taken back.

use core::ops::ControlFlow;

use super::position::MorrisPosition;
use super::removing::subsets;
use super::{GameRules, side};
use crate::cpu::bits::Word;
use crate::generator::raw::Raw;
use crate::generator::{Generator, VisitCandidate};
use crate::{Board, Color, Move, SquareSet};

impl<R: GameRules> MorrisPosition<R> {
    /// Where the man that has just moved to `to` may have stood, if it was on the board.
    fn earlier_points(&self, to: u32) -> u64 {
        let Raw { own, enemy, turn, .. } = self.raw();
        let mover = Self::from_raw(self.rule_set(), Raw { own: enemy, enemy: own, kings: 0, turn: !turn });
        let (scan, phase) = (mover.scan(), mover.phase());
        let neighbors =
            scan.rules.neighbors(SquareSet::new(Board::Morris, u64::bit(to))).bitboard(Board::Morris);
        match (phase.moves && scan.men.has(to), phase.flies) {
            (false, _) => 0,
            (true, false) => neighbors & u64::from(scan.free),
            (true, true) => scan.free.into(),
        }
    }

    fn closed_mill(&self, to: u32) -> bool {
        self.mills(!self.raw().turn).has(to)
    }

    pub(super) fn origins(&self, to: u32) -> u64 {
        if self.closed_mill(to) && side::points(self.own) != 0 { 0 } else { self.earlier_points(to) }
    }

    pub(crate) fn visit_candidates(&self, most_captured: u32, visit: &mut VisitCandidate) -> ControlFlow<()> {
        let (scan, turn) = (self.scan(), self.raw().turn);
        let (men, in_hand) = (side::points(self.enemy), side::in_hand(self.enemy));
        let room = u32::from(self.rule_set().men()).saturating_sub(side::total(self.own));
        let most_removed = most_captured.min(room).min(self.most_removed() as u32);
        for to in men.indexes() {
            let sizes = 0..=if self.closed_mill(to) { most_removed } else { 0 };
            for removed in sizes.flat_map(|size| subsets(scan.free, size)) {
                let enemy = side::new(side::points(self.own) | removed, side::in_hand(self.own));
                // With the removed men back, a side that has lost is still playing.
                let unremoved = Self::from_raw(self.rule_set(), Raw { own: enemy.into(), ..self.raw() });
                for from in unremoved.earlier_points(to).indexes().chain([Move::HAND]) {
                    let own = match from {
                        Move::HAND => side::new(men ^ u32::bit(to), in_hand + 1),
                        _ => side::new(men ^ u32::bit(to) ^ u32::bit(from), in_hand),
                    };
                    let m = Move::new(Board::Morris, from, to, removed.into(), false);
                    let before =
                        Self::from_raw(self.rule_set(), Raw { own, enemy, kings: 0, turn: !turn }.cast());
                    for white in before.memories(Color::White) {
                        for black in before.memories(Color::Black) {
                            visit(m, before.raw().with_memories(Board::Morris, [white, black]))?;
                        }
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}
