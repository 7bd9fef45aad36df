//! A move made click by click.

use lautapelit_core::{Position, Variant};
use lautapelit_play::{moving_square, pieces_so_far, touch};
use wasm_bindgen::prelude::*;

use crate::board;
use crate::error::{InputError, Result};
use crate::game::Game;
use crate::values::names;

/// A move made one square at a time: the piece, each square that it lands on, and any man to remove.
#[wasm_bindgen]
pub struct Turn(pub(crate) lautapelit_play::Turn);

impl Turn {
    fn variant(&self) -> Variant {
        self.0.position().variant()
    }
}

#[wasm_bindgen]
impl Turn {
    /// The next turn of a game that is not over. It does not change the game: push the move that it gives.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Result<Turn> {
        game.0.ensure_playable().map_err(InputError::game_over)?;
        Ok(Self(lautapelit_play::Turn::new(game.0.position())))
    }

    /// The steps so far.
    pub fn steps(&self) -> Vec<String> {
        names(self.variant(), self.0.steps().iter().copied())
    }

    /// The squares that lead on toward a legal move.
    #[wasm_bindgen(js_name = nextSteps)]
    pub fn next_steps(&self) -> Vec<String> {
        names(self.variant(), self.0.next_steps())
    }

    /// Where the moving piece stands now, once there is one.
    pub fn square(&self) -> Option<String> {
        names(self.variant(), moving_square(&self.0)).pop()
    }

    /// The enemy pieces that have been jumped or removed so far.
    pub fn captures(&self) -> Vec<String> {
        names(self.variant(), self.0.captures())
    }

    /// The pieces as far as the move has come. Those in `captures()` are still among them.
    #[wasm_bindgen(unchecked_return_type = "T.Piece[]")]
    pub fn pieces(&self) -> Result<JsValue> {
        board::pieces(&pieces_so_far(&self.0))
    }

    /// Takes a step, and returns the move if that made it whole. A wrong square throws an `InputError` with the
    /// rule. While a piece is only picked up, touching it puts it down, and touching another picks that up instead.
    pub fn touch(&mut self, square: &str) -> Result<Option<String>> {
        // A square that is not played on is refused by the turn, which names that as a rule.
        let square = square.parse().or_else(|_| self.variant().parse_square(square));
        let square =
            square.map_err(|error| InputError::saying(None, |language| language.fault(error.kind())))?;
        let m = touch(&mut self.0, square).map_err(InputError::illegal)?;
        Ok(m.map(|m| self.0.position().notate(m).to_string()))
    }

    /// Takes back the last step, and returns its square.
    #[wasm_bindgen(js_name = stepBack)]
    pub fn step_back(&mut self) -> Option<String> {
        names(self.variant(), self.0.step_back()).pop()
    }
}
