//! The legal moves as an iterator.

#[cfg(feature = "std")]
use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::ops::ControlFlow;

use crate::generator::Generator;
use crate::{Move, Position, accelerate};

/// Nearly every position's moves fit; the rest are generated again for each further window.
const WINDOW: usize = 32;

/// The total before the first window has been filled.
const UNKNOWN: usize = usize::MAX;

/// The iterator of [`Position::legal_moves`]. It needs no allocator and has no limit on length.
// It starts empty, so that it can be built in place and a full window is never copied.
#[derive(Clone, Debug)]
pub struct LegalMoves<P> {
    position: P,
    window: [Move; WINDOW],
    next: usize,
    /// The moves of this window and those before it.
    generated: usize,
    total: usize,
    /// All the moves, if they are too many to generate again for each window.
    #[cfg(feature = "std")]
    listed: Vec<Move>,
}

impl<P: Position> LegalMoves<P> {
    #[inline(always)]
    pub(crate) fn new(position: P) -> Self {
        Self {
            position,
            window: [Move::BLANK; WINDOW],
            next: 0,
            generated: 0,
            total: UNKNOWN,
            #[cfg(feature = "std")]
            listed: Vec::new(),
        }
    }

    #[inline(always)]
    fn advance_window(&mut self) {
        if self.next == 0 || !self.resume() {
            self.generate();
        }
        self.generated = self.total.min(self.next + WINDOW);
    }

    /// Goes through all the moves, and keeps those of the window that starts at the next.
    fn generate(&mut self) {
        inline_into!(accelerate, {
            let (position, window, mut slot) = (self.position, &mut self.window, self.next.wrapping_neg());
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
        });
    }

    #[cold]
    fn resume(&mut self) -> bool {
        #[cfg(feature = "std")]
        if self.total > crate::generator::MANY_CAPTURES
            && self.position.variant().paths_multiply()
            && self.position.has_capture()
        {
            if self.listed.is_empty() {
                self.listed = list(self.position.into());
            }
            self.window.iter_mut().zip(&self.listed[self.next..]).for_each(|(slot, &m)| *slot = m);
            return true;
        }
        let last = self.window[WINDOW - 1];
        let mut slots = self.window.iter_mut();
        self.position.game().resume_after(last, &mut |m| {
            slots.next().map_or(ControlFlow::Break(()), |slot| {
                *slot = m;
                ControlFlow::Continue(())
            })
        })
    }
}

#[cfg(feature = "std")]
fn list(position: super::any::AnyPosition) -> Vec<Move> {
    let mut moves = Vec::new();
    let _ = position.visit_moves(|m| {
        moves.push(m);
        ControlFlow::<()>::Continue(())
    });
    moves
}

impl<P: Position> Iterator for LegalMoves<P> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        while self.next == self.generated {
            if self.next == self.total {
                return None;
            }
            self.advance_window();
        }
        self.next += 1;
        Some(self.window[(self.next - 1) % WINDOW])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = if self.total == UNKNOWN { self.position.count_moves() } else { self.total - self.next };
        (left, Some(left))
    }
}

impl<P: Position> ExactSizeIterator for LegalMoves<P> {}
impl<P: Position> FusedIterator for LegalMoves<P> {}
