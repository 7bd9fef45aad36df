//! The computer's part in the page's session, for a worker.

use std::sync::Arc;

use lautapelit_core::Position;
use lautapelit_play::{Language, Question, pdn};
use lautapelit_search::Level;
use lautapelit_study::{Effort, Reviewer};
use wasm_bindgen::prelude::*;

use crate::engine::{computer, random_seed};
use crate::error::{InputError, Result};
use crate::session::restore;
use crate::values::names;
use crate::weights;

/// Each method takes a stored session.
#[wasm_bindgen]
pub struct Thinker(lautapelit_play::Thinker);

#[wasm_bindgen]
impl Thinker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(lautapelit_play::Thinker::new(computer))
    }

    /// The level whose weights `think` needs.
    pub fn level(&self, #[wasm_bindgen(unchecked_param_type = "Stored")] stored: JsValue) -> Result<String> {
        Ok(level(&restore(stored, Language::English)?.question()).to_string())
    }

    /// The squares of the computer's move, or else of a hint.
    pub fn think(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Stored")] stored: JsValue,
    ) -> Result<Vec<String>> {
        let session = restore(stored, Language::English)?;
        let (question, variant) = (session.question(), session.shown().variant());
        if level(&question).uses_weights() {
            weights::load(variant)?;
        }
        Ok(names(
            variant,
            self.0.think(&question, random_seed(), Arc::default()).map_err(InputError::game_over)?.path,
        ))
    }

    #[wasm_bindgen(js_name = acceptsDraw)]
    pub fn accepts_draw(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Stored")] stored: JsValue,
    ) -> Result<bool> {
        Ok(restore(stored, Language::English)?.draw_offer().is_some_and(|offer| self.0.accepts(&offer)))
    }

    /// The record with its review. `progress` is told the share of the moves that is done.
    pub fn review(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Stored")] stored: JsValue,
        #[wasm_bindgen(unchecked_param_type = "(share: number) => void")] progress: &js_sys::Function,
    ) -> Result<String> {
        /// A phone is several times slower than a desk's computer.
        const NODES: u64 = 100_000;
        let record = restore(stored, Language::English)?.record();
        let moves = record.main_line().count() as f64;
        weights::load(record.variant())?;
        let tell = |done| drop(progress.call1(&JsValue::UNDEFINED, &(done as f64 / moves).into()));
        let review = Reviewer::new(computer(Level::Master), Effort::new().nodes(NODES)).review(&record, tell);
        let annotated = review.map_err(InputError::of)?.annotate(&record, Language::English.into());
        pdn(&annotated.unwrap_or(record)).map_err(InputError::of)
    }
}

fn level(question: &Question) -> Level {
    match question {
        Question::Move(_, level) => *level,
        Question::Hint(..) => Level::Master,
        Question::Known(..) => Level::Beginner,
    }
}
