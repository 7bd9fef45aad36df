//! A position as a short list of numbered features.

use lautapelit_core::{Board, Position};

use super::blend::Blend;
use super::draughts::{self, Draughts};
use super::morris::{self, Morris};

/// Finds the features of one board's positions.
#[derive(Debug)]
pub struct Features(Game);

#[derive(Debug)]
enum Game {
    Eight(Draughts<6>),
    Ten(Draughts<10>),
    Morris(Morris),
}

impl Features {
    /// The two 8×8 boards have the same bits, and so the same features.
    pub fn new(board: Board) -> Self {
        Self(match board {
            Board::Morris => Game::Morris(Morris::new()),
            Board::Draughts10 => Game::Ten(Draughts::new(board)),
            _ => Game::Eight(Draughts::new(Board::Draughts8)),
        })
    }

    /// How many different features there are.
    pub fn count(&self) -> usize {
        if matches!(self.0, Game::Morris(_)) { morris::FEATURES } else { draughts::FEATURES }
    }

    /// Calls `visit` with each feature of a position on this board, and how many times it counts. The sum of their
    /// blended weights is what the position is worth to the side to move.
    #[inline(always)]
    pub fn visit<P: Position>(&self, position: &P, visit: impl FnMut(usize, i32)) -> Blend {
        let variant = position.variant();
        match (&self.0, variant.morris(), variant.board() == Board::Draughts10) {
            (Game::Eight(features), None, false) => features.visit(position, visit),
            (Game::Ten(features), None, true) => features.visit(position, visit),
            (Game::Morris(features), Some(rules), _) => features.visit(position, rules, visit),
            _ => [0; 2],
        }
    }
}
