//! The legal moves as an iterator.

use core::iter::FusedIterator;
use core::ops::ControlFlow;

use crate::{Move, Position, accelerate};

/// Nearly every position's moves fit; the rest are generated again for each further window.
const WINDOW: usize = 32;

/// The iterator of [`Position::legal_moves`]. It needs no allocator and has no limit on length.
#[derive(Clone, Debug)]
pub struct LegalMoves<P> {
    position: P,
    window: [Move; WINDOW],
    next: usize,
    total: usize,
}

impl<P: Position> LegalMoves<P> {
    #[inline]
    pub(crate) fn new(position: P) -> Self {
        let mut moves = Self { position, window: [Move::BLANK; WINDOW], next: 0, total: 0 };
        moves.fill_window();
        moves
    }

    fn fill_window(&mut self) {
        accelerate(
            #[inline(always)]
            || {
                let (position, window, mut slot) =
                    (self.position, &mut self.window, self.next.wrapping_neg());
                let _ = position.visit_moves(
                    #[inline(always)]
                    |m| {
                        if let Some(slot) = window.get_mut(slot) {
                            *slot = m;
                        }
                        slot = slot.wrapping_add(1);
                        ControlFlow::<()>::Continue(())
                    },
                );
                self.total = slot.wrapping_add(self.next);
            },
        );
    }

    #[cold]
    fn advance_window(&mut self) {
        let last = self.window[WINDOW - 1];
        let mut slots = self.window.iter_mut();
        let mut keep = |m| {
            slots.next().map_or(ControlFlow::Break(()), |slot| {
                *slot = m;
                ControlFlow::Continue(())
            })
        };
        if !self.position.resume_after(last, &mut keep) {
            self.fill_window();
        }
    }
}

impl<P: Position> Iterator for LegalMoves<P> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.next == self.total {
            return None;
        }
        let slot = self.next % WINDOW;
        if slot == 0 && self.next != 0 {
            self.advance_window();
        }
        self.next += 1;
        Some(self.window[slot])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.total - self.next;
        (left, Some(left))
    }
}

impl<P: Position> ExactSizeIterator for LegalMoves<P> {}
impl<P: Position> FusedIterator for LegalMoves<P> {}
