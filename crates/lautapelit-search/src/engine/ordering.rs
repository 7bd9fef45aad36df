//! Guessing which moves to try first. The engine searches late moves less deeply, so it also learns which moves fail.

use lautapelit_core::{Color, Move};

use crate::best::node::PLIES;
use crate::best::ordering::{Candidate, HISTORIES, history_index};

/// A move's history lies within this, either way.
const MOST: i32 = 1 << 13;

const KILLER: u32 = MOST as u32;
const GAIN: u32 = 1 << 16;

pub struct Ordering {
    /// The last quiet move that cut off at each ply.
    killers: Vec<Option<Move>>,
    /// How each side's moves have done lately.
    history: Vec<i16>,
}

impl Ordering {
    pub fn new() -> Self {
        Self { killers: vec![None; PLIES], history: vec![0; HISTORIES] }
    }

    #[inline]
    pub fn promise(&self, m: Move, turn: Color, ply: usize) -> u32 {
        let gain = if m.is_capture() { 2 * m.captures().len() as u32 } else { 0 } + u32::from(m.crowns());
        let history = (i32::from(self.history[history_index(m, turn)]) + MOST) as u32;
        GAIN * gain + KILLER * u32::from(self.killers[ply] == Some(m)) + history
    }

    /// `m` cut off, after the moves that `failed` to.
    pub fn reward(&mut self, m: Move, failed: &[Candidate], turn: Color, ply: usize, depth: i32) {
        if !m.is_capture() {
            self.killers[ply] = Some(m);
        }
        let step = (64 * depth).clamp(32, MOST / 8);
        for (m, step) in failed.iter().map(|failure| (failure.m, -step)).chain([(m, step)]) {
            let history = &mut self.history[history_index(m, turn)];
            *history += (step - i32::from(*history) * step.abs() / MOST) as i16;
        }
    }
}
