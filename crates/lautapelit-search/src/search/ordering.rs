//! Move ordering: the table's move, then captures and crownings, then by a killer move and the history of cut-offs.

use lautapelit_core::{Color, Move, Square};

use super::node::PLIES;

/// A move that waits to be searched.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub m: Move,
    /// Its place in the order of generation, which is how the table remembers it.
    pub index: u16,
    pub priority: u32,
}

// What a priority is made of, from the greatest.
const HASH_MOVE: u32 = u32::MAX;
const GAIN: u32 = 1 << 16;
const KILLER: u32 = MOST_HISTORY as u32;

/// A move's history lies within this, either way.
const MOST_HISTORY: i32 = 1 << 13;

/// The squares of the largest board, and the hand.
const PLACES: usize = 101;

/// What earlier cut-offs say about moves.
pub struct Ordering {
    /// The last quiet move that cut off at each ply.
    killers: Vec<Option<Move>>,
    /// How each side's moves have done lately.
    history: Vec<i16>,
}

impl Ordering {
    pub fn new() -> Self {
        Self { killers: vec![None; PLIES], history: vec![0; 2 * PLACES * PLACES] }
    }

    pub fn prioritize(&self, candidates: &mut [Candidate], hash_move: Option<u16>, turn: Color, ply: usize) {
        for Candidate { m, index, priority } in candidates {
            *priority = if hash_move == Some(*index) { HASH_MOVE } else { self.priority(*m, turn, ply) };
        }
    }

    #[inline]
    fn priority(&self, m: Move, turn: Color, ply: usize) -> u32 {
        let gain = if m.is_capture() { 2 * m.captures().len() as u32 } else { 0 } + u32::from(m.crowns());
        let history = (i32::from(self.history[history_index(m, turn)]) + MOST_HISTORY) as u32;
        GAIN * gain + KILLER * u32::from(self.killers[ply] == Some(m)) + history
    }

    /// `m` cut off, after the moves that `failed` to.
    pub fn reward(&mut self, m: Move, failed: &[Candidate], turn: Color, ply: usize, depth: i32) {
        if !m.is_capture() {
            self.killers[ply] = Some(m);
        }
        let mut add = |m, step: i32| {
            let history = &mut self.history[history_index(m, turn)];
            *history += (step - i32::from(*history) * step.abs() / MOST_HISTORY) as i16;
        };
        let step = (64 * depth).clamp(32, MOST_HISTORY / 8);
        failed.iter().for_each(|failure| add(failure.m, -step));
        add(m, step);
    }
}

/// A capture goes by its victim rather than its start: in morris, that is the choice to be made.
#[inline]
fn history_index(m: Move, turn: Color) -> usize {
    let place = |square: Square| usize::from(square.file() * 10 + square.rank());
    let from = m.captures().iter().next().or(m.from()).map_or(PLACES - 1, place);
    (usize::from(turn == Color::Black) * PLACES + from) * PLACES + place(m.to())
}

/// Swaps the candidate of the highest priority to the front. Most nodes need only one, so sorting is a waste.
#[inline]
pub fn bring_best_first(candidates: &mut [Candidate]) {
    if let Some((best, _)) = candidates.iter().enumerate().min_by_key(|(_, candidate)| !candidate.priority) {
        candidates.swap(0, best);
    }
}
