//! Morabaraba's bar on going straight back. Each side remembers the slide that it may not make next.

use super::GameRules;
use super::mills::Lines;
use super::position::MorrisPosition;
use super::scan::Scan;
use super::side;
use crate::cpu::bits::Word;
use crate::generator::Generator;
use crate::rules::memory::Memory;
use crate::{Board, Color, Move};

impl<R: GameRules> MorrisPosition<R> {
    /// The slide that the side to move may not make.
    #[inline(always)]
    pub(super) fn barred(&self) -> Option<(u32, u32)> {
        self.raw().memory(Board::Morris, self.raw().turn).barred_slide()
    }

    /// `memory` if its slide would take a man of that side from one mill into another, and otherwise none. A bar that
    /// forbids nothing is forgotten, so that positions which play alike are equal.
    pub(super) fn still_barred(&self, color: Color, memory: Memory) -> Memory {
        let (raw, rules) = (self.raw(), self.rule_set().as_morris());
        let (own, enemy) = (raw.side(color) as u32, raw.side(!color) as u32);
        let scan = Scan::new(rules, own, enemy);
        let swings = |(from, to): (u32, u32)| {
            let slides = Scan { men: scan.men & scan.lines.any() & u32::bit(from), ..scan }.slides();
            from.max(to) < u32::BITS
                && slides.iter().any(|way| way.all.has(to))
                && Lines::of(scan.men ^ u32::bit(from), rules).any().has(to)
        };
        let is_barred = rules.bars_return()
            && rules.may_move(side::in_hand(own))
            && memory.barred_slide().is_some_and(swings);
        if is_barred { memory } else { Memory::NONE }
    }

    /// This position, which `m` has led to, with what each side now remembers.
    #[inline(always)]
    pub(super) fn barring_return(self, m: Move) -> Self {
        let (raw, mut memories) = (self.raw(), [Memory::NONE; 2]);
        if raw.remembers(Board::Morris) || self.mills(!raw.turn).has(m.end_bit()) {
            memories[raw.turn as usize] = self.still_barred(raw.turn, raw.memory(Board::Morris, raw.turn));
            memories[!raw.turn as usize] =
                self.still_barred(!raw.turn, Memory::of_barred_slide(m.end_bit(), m.start_bit()));
        }
        Self::from_raw(self.rule_set(), raw.with_memories(Board::Morris, memories))
    }

    /// Everything that a side with these men can remember.
    pub(super) fn memories(self, color: Color) -> impl Iterator<Item = Memory> + Clone {
        let men = self.mills(color) & u64::when(self.rule_set().as_morris().bars_return());
        let slides = men.indexes().flat_map(move |from| {
            self.scan().free.indexes().map(move |to| Memory::of_barred_slide(from, to))
        });
        slides.filter(move |&slide| self.still_barred(color, slide) == slide).chain([Memory::NONE])
    }
}
