//! Guessing which moves to try first.

use std::ops::ControlFlow;

use lautapelit_core::{Color, Move, Position, Square};

use super::budget::{Budget, Spent};

/// A move that waits to be searched.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub m: Move,
    /// Its place in the order of generation, which is how the table remembers it.
    pub index: u16,
    pub promise: u32,
}

/// The squares of the largest board, and the hand.
const PLACES: usize = 101;

/// The values of [`history_index`].
pub const HISTORIES: usize = 2 * PLACES * PLACES;

// From the top, a promise holds: the table's move, the gain, a killer, the history.
const HINTED: u32 = u32::MAX;
const GAIN: u32 = 1 << 24;
const KILLER: u32 = 1 << 22;

const _: () = {
    assert!(3 * KILLER + (KILLER - 1) < GAIN, "both killers and the history must stay below one gain");
    assert!(2 * PLACES as u32 + 1 < HINTED / GAIN, "the largest gain must stay below the table's move");
};

/// What earlier cut-offs say about moves.
pub struct Ordering {
    /// The last two quiet moves that cut off at each ply.
    killers: Vec<[Option<Move>; 2]>,
    /// How much each side's moves have cut off anywhere.
    history: Vec<u32>,
}

impl Ordering {
    pub fn new(plies: usize) -> Self {
        Self { killers: vec![[None; 2]; plies], history: vec![0; HISTORIES] }
    }

    #[inline]
    pub fn promise(&self, m: Move, turn: Color, ply: usize, hinted: bool) -> u32 {
        if hinted {
            return HINTED;
        }
        let gain = if m.is_capture() { 2 * m.captures().len() as u32 } else { 0 } + u32::from(m.crowns());
        let [newer, older] = self.killers[ply].map(|killer| u32::from(killer == Some(m)));
        GAIN * gain + KILLER * (2 * newer + older) + self.history[history_index(m, turn)]
    }

    #[inline]
    pub fn reward(&mut self, m: Move, turn: Color, ply: usize, depth: u8) {
        let killers = &mut self.killers[ply];
        if !m.is_capture() && killers[0] != Some(m) {
            *killers = [Some(m), killers[0]];
        }
        let cutoffs = &mut self.history[history_index(m, turn)];
        *cutoffs += (u32::from(depth) + 1).pow(2);
        if *cutoffs >= KILLER {
            self.history.iter_mut().for_each(|cutoffs| *cutoffs /= 2);
        }
    }
}

/// A capture goes by its victim rather than its start: in morris, that is the choice to be made.
#[inline]
pub fn history_index(m: Move, turn: Color) -> usize {
    let place = |square: Square| usize::from(square.file() * 10 + square.rank());
    let from = m.captures().iter().next().or(m.from()).map_or(PLACES - 1, place);
    (usize::from(turn == Color::Black) * PLACES + from) * PLACES + place(m.to())
}

/// Adds the moves that have a `promise`, which is asked with each move and its index.
#[inline]
pub fn generate<P: Position>(
    position: &P,
    budget: &Budget,
    candidates: &mut Vec<Candidate>,
    promise: impl Fn(Move, u16) -> Option<u32>,
) -> Result<(), Spent> {
    let mut index = 0_u16;
    let flow = position.visit_moves(|m| {
        if let Some(promise) = promise(m, index) {
            candidates.push(Candidate { m, index, promise });
        }
        index = index.saturating_add(1);
        budget.generated(m).map_or_else(ControlFlow::Break, ControlFlow::Continue)
    });
    flow.break_value().map_or(Ok(()), Err)
}

/// Swaps the most promising candidate to the front. Most nodes need only one, so sorting is a waste.
#[inline]
pub fn bring_best_first(candidates: &mut [Candidate]) {
    if let Some((best, _)) = candidates.iter().enumerate().min_by_key(|(_, candidate)| !candidate.promise) {
        candidates.swap(0, best);
    }
}
