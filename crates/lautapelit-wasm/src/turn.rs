//! A move made click by click.

use lautapelit_core::{Position, Variant};
use lautapelit_play::{moving_square, pieces_so_far, touch};
use wasm_bindgen::prelude::*;

use crate::board;
use crate::error::{InputError, Result};
use crate::game::Game;
use crate::values::{self, names, to_js};

#[wasm_bindgen]
pub struct Turn(lautapelit_play::Turn);

impl Turn {
    fn variant(&self) -> Variant {
        self.0.position().variant()
    }
}

#[wasm_bindgen]
impl Turn {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Result<Turn> {
        game.0.ensure_playable().map_err(InputError::game_over)?;
        Ok(Self(lautapelit_play::Turn::new(game.0.position())))
    }

    /// The variant and the position that it began in.
    pub fn start(&self) -> Vec<String> {
        vec![self.variant().to_string(), self.0.position().to_string()]
    }

    pub fn steps(&self) -> Vec<String> {
        names(self.variant(), self.0.steps().iter().copied())
    }

    #[wasm_bindgen(js_name = nextSteps)]
    pub fn next_steps(&self) -> Vec<String> {
        names(self.variant(), self.0.next_steps())
    }

    pub fn square(&self) -> Option<String> {
        names(self.variant(), moving_square(&self.0)).pop()
    }

    pub fn captures(&self) -> Vec<String> {
        names(self.variant(), self.0.captures())
    }

    #[wasm_bindgen(unchecked_return_type = "Piece[]")]
    pub fn pieces(&self) -> Result<JsValue> {
        to_js(&board::pieces(&pieces_so_far(&self.0)))
    }

    pub fn touch(&mut self, square: &str) -> Result<Option<String>> {
        let square = values::square(self.variant(), square)?;
        let m = touch(&mut self.0, square).map_err(InputError::illegal)?;
        Ok(m.map(|m| self.0.position().notate(m).to_string()))
    }

    #[wasm_bindgen(js_name = stepBack)]
    pub fn step_back(&mut self) -> Option<String> {
        names(self.variant(), self.0.step_back()).pop()
    }
}
