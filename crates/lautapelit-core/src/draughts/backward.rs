//! Moves taken back.

use core::ops::ControlFlow;

use super::position::DraughtsPosition;
use super::scan::Field;
use super::{GameRules, WordOf};
use crate::board::layout::chequered::{Layout, union};
use crate::cpu::bits::{Bits, Word};
use crate::generator::raw::Raw;
use crate::generator::{Generator, VisitCandidate};
use crate::{Color, Direction, Move, MovePath};

impl<R: GameRules> DraughtsPosition<R> {
    /// Forward for the side to move is backward for the side that has moved.
    #[inline(always)]
    fn backward_field(&self) -> Field<R::Layout, WordOf<R>> {
        let Raw { own, enemy, turn, .. } = self.raw;
        let free = WordOf::<R>::splat(R::Layout::ALL) & !(own | enemy);
        Field::new(self.rules.draughts(), free, Word::when(turn == Color::White))
    }

    #[inline(always)]
    pub(super) fn origins(&self, to: u32) -> u64 {
        let (field, piece) = (self.backward_field(), WordOf::<R>::bit(to) & self.raw.enemy);
        if self.raw.kings.has(to) { union(field.slides(piece)) } else { field.steps(piece) }.into()
    }

    pub(crate) fn visit_candidates(&self, most_captured: u32, visit: &mut VisitCandidate) -> ControlFlow<()> {
        let (field, board) = (self.backward_field(), self.rule_set().board());
        let most_captured = most_captured
            .min(u32::from(self.rule_set().men()).saturating_sub(self.squares(self.raw.own).count()));
        for to in self.squares(self.raw.enemy).indexes() {
            let (piece, is_king) = (WordOf::<R>::bit(to), self.raw.kings.has(to));
            let mut search = Retracer { after: self, to, most_captured, free: field.free | piece, visit };
            for from in self.origins(to).indexes() {
                search.offer(Move::new(board, from, to, 0, false), Bits::splat(0), None)?;
            }
            for from in field.steps(piece).indexes().filter(|_| is_king) {
                search.offer(Move::new(board, from, to, 0, true), Bits::splat(0), None)?;
            }
            search.jump_back(to, Bits::splat(0), MovePath::of([self.square(to)]))?;
        }
        ControlFlow::Continue(())
    }
}

/// Follows one piece back through the jumps that may have brought it to `to`.
struct Retracer<'a, 'v, R: GameRules> {
    after: &'a DraughtsPosition<R>,
    to: u32,
    most_captured: u32,
    free: WordOf<R>,
    visit: &'a mut VisitCandidate<'v>,
}

impl<R: GameRules> Retracer<'_, '_, R> {
    fn is_king(&self) -> bool {
        self.after.raw.kings.has(self.to)
    }

    /// The squares in a row from `start` that the piece could have covered in one go.
    fn reach(&self, start: u32, way: Direction, open: WordOf<R>) -> impl Iterator<Item = u32> + use<R> {
        let flies = self.is_king() && self.after.rule_set().as_draughts().flying_kings();
        let next = move |&at: &u32| {
            let (here, inner) = (WordOf::<R>::bit(at), Bits::splat(R::Layout::INNER_ALONG[way.axis()]));
            // One of two neighbours is an inner square, unless no jump can pass between them.
            ((R::Layout::shift(here, way, 1) & inner | R::Layout::shift(here & inner, way, 1)) & open)
                .indexes()
                .next()
        };
        core::iter::successors(next(&start), next).take(if flies { usize::MAX } else { 1 })
    }

    /// `path` runs from the end of the move back to `at`.
    fn jump_back(&mut self, at: u32, captured: WordOf<R>, path: MovePath) -> ControlFlow<()> {
        if captured.count() >= self.most_captured {
            return ControlFlow::Continue(());
        }
        let (open, board, to) = (self.free & !captured, self.after.rule_set().board(), self.to);
        let field = self.after.backward_field();
        for way in field.directions() {
            for victim in
                self.reach(at, way, open).filter(|&victim| victim != to || field.rules.remove_at_once())
            {
                let captured = captured | Word::bit(victim);
                for from in self.reach(victim, way, open) {
                    let Some(path) = path.then(self.after.square(from)) else { continue };
                    for crowns in [false, true].into_iter().take(1 + usize::from(self.is_king())) {
                        let m = Move::new(board, from, to, Move::fold(captured.into()), crowns);
                        self.offer_each_kind(m, captured, Bits::splat(0), &path)?;
                    }
                    self.jump_back(from, captured, path)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Each of the `undecided` victims was a man or a king.
    fn offer_each_kind(
        &mut self,
        m: Move,
        undecided: WordOf<R>,
        kings: WordOf<R>,
        path: &MovePath,
    ) -> ControlFlow<()> {
        if !undecided.any() {
            return self.offer(m, kings, Some(path));
        }
        self.offer_each_kind(m, undecided.without_lowest(), kings, path)?;
        self.offer_each_kind(m, undecided.without_lowest(), kings | Word::bit(undecided.lowest_index()), path)
    }

    fn offer(&mut self, m: Move, captured_kings: WordOf<R>, path: Option<&MovePath>) -> ControlFlow<()> {
        let Raw { own, enemy, kings, turn } = self.after.raw;
        let (own, enemy) = (self.after.squares(own), self.after.squares(enemy));
        let (from, to) = (WordOf::<R>::bit(m.start_bit()), WordOf::<R>::bit(self.to));
        let was_king = from & Word::when(self.is_king() && !m.crowns());
        let kings = kings & !to | was_king | captured_kings;
        let raw = Raw { own: enemy ^ to ^ from, enemy: own | self.after.captured_by(m), kings, turn: !turn };
        // Many paths may make one capture. Only the one that it is written by stands for it.
        let before = DraughtsPosition { raw, ..*self.after };
        let is_written = |path: &MovePath| before.trace(m).iter().eq(path.iter().rev());
        let is_valid = DraughtsPosition::<R>::validate(self.after.rule_set(), raw.cast(), [0; 2]).is_ok();
        if is_valid && path.is_none_or(is_written) {
            for white in before.memories(Color::White) {
                for black in before.memories(Color::Black) {
                    (self.visit)(m, before.raw().with_memories(m.board(), [white, black]))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
