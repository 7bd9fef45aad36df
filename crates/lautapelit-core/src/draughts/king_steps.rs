//! Frisian's limit on one king's steps in a row. Each side remembers the king and its count.

use super::position::DraughtsPosition;
use super::{GameRules, WordOf};
use crate::board::layout::chequered::Layout;
use crate::cpu::bits::{Bits, Word};
use crate::generator::Generator;
use crate::rules::memory::Memory;
use crate::{Board, Color, Move};

const BOARD: Board = Board::Draughts10;

impl<R: GameRules> DraughtsPosition<R> {
    /// Only 10×10 has such rules, so the other board never asks.
    #[inline(always)]
    pub(super) fn king_step_limit(&self) -> Option<u8> {
        self.rules.draughts().king_step_limit().filter(|_| R::Layout::SIZE > 8)
    }

    /// A side's word without its memory.
    #[inline(always)]
    pub(super) fn squares(&self, side: WordOf<R>) -> WordOf<R> {
        if self.king_step_limit().is_some() { side & Bits::splat(R::Layout::ALL) } else { side }
    }

    /// The mover's king that has used up its steps, as a set.
    #[inline(always)]
    pub(super) fn resting_king(&self) -> WordOf<R> {
        let Some(limit) = self.king_step_limit() else { return Bits::splat(0) };
        let (king, steps) = self.raw().memory(BOARD, self.raw.turn).king_steps().unwrap_or_default();
        WordOf::<R>::bit(king) & Word::when(steps >= limit)
    }

    /// The kings of a side whose steps are counted: all of them while it has a man.
    #[inline(always)]
    fn counted_kings(&self, color: Color) -> WordOf<R> {
        let side = self.squares(self.raw.side(color));
        side & self.raw.kings & Word::when((side & !self.raw.kings).any())
    }

    /// Everything that a side with these pieces can remember.
    pub(super) fn memories(&self, color: Color) -> impl Iterator<Item = Memory> + Clone + use<R> {
        let counts = 1..=self.king_step_limit().unwrap_or(0);
        let of_king = move |king| counts.clone().map(move |steps| Memory::of_king_steps(king, steps));
        self.counted_kings(color).indexes().flat_map(of_king).chain([Memory::NONE])
    }

    /// `after`, which is the position after `m`, with what each side then remembers.
    #[inline(always)]
    pub(super) fn counting_steps(&self, m: Move, after: Self) -> Self {
        if !self.raw.kings.any() {
            return after;
        }
        let (mover, mut memories) = (self.raw.turn, [Memory::NONE; 2]);
        if self.counted_kings(mover).has(m.start_bit()) && m.captured::<u64>() == 0 {
            let same_king =
                self.raw().memory(BOARD, mover).king_steps().filter(|&(king, _)| king == m.start_bit());
            // An illegal step past the limit must not overflow its field.
            memories[mover as usize] =
                Memory::of_king_steps(m.end_bit(), (same_king.map_or(0, |(_, steps)| steps) + 1) % 4);
        }
        let waiting = self.raw().memory(BOARD, !mover);
        if waiting.king_steps().is_some_and(|(king, _)| after.counted_kings(!mover).has(king)) {
            memories[!mover as usize] = waiting;
        }
        Self { raw: after.raw().with_memories(BOARD, memories).cast(), ..after }
    }
}
