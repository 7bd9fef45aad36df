//! The games of a file that the page has opened.

use lautapelit_play::Language;
use lautapelit_records::Record;
use wasm_bindgen::prelude::*;

use crate::error::{InputError, Result};
use crate::session::{Session, restore};
use crate::values::to_js;
use crate::words::Words;

#[wasm_bindgen]
pub struct Collection {
    games: lautapelit_play::Collection,
    changed: Vec<(usize, Record)>,
}

#[wasm_bindgen]
impl Collection {
    /// Throws unless the file has something like a game.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], words: &Words) -> Result<Self> {
        let games = lautapelit_play::Collection::read(bytes, None, words.0).map_err(InputError::of)?;
        Ok(Self { games, changed: Vec::new() })
    }

    #[wasm_bindgen(getter)]
    pub fn games(&self) -> usize {
        self.games.games()
    }

    /// The games that do not replay to their end.
    #[wasm_bindgen(getter)]
    pub fn broken(&self) -> usize {
        self.games.broken()
    }

    /// The indices of the games that have all these words.
    pub fn search(&self, words: &str) -> Vec<usize> {
        self.games.search(words)
    }

    /// White, Black, the event, the date and who won.
    pub fn row(&self, index: usize) -> Vec<String> {
        self.games.row(index).into()
    }

    pub fn open(&self, index: usize) -> Result<Session> {
        self.games.open(index, [None; 2], None).map(Session).map_err(InputError::of)
    }

    /// Makes `pdn` write a stored session in place of a game.
    pub fn replace(
        &mut self,
        index: usize,
        #[wasm_bindgen(unchecked_param_type = "unknown")] stored: JsValue,
    ) -> Result<()> {
        self.changed.push((index, restore(stored, Language::English)?.record()));
        Ok(())
    }

    /// All the games, and the number of those that could not be written.
    #[wasm_bindgen(unchecked_return_type = "[string, number]")]
    pub fn pdn(&mut self) -> Result<JsValue> {
        let changed = std::mem::take(&mut self.changed);
        to_js(
            &self.games.pdn(|index| {
                changed.iter().rfind(|(own, _)| *own == index).map(|(_, record)| record.clone())
            }),
        )
    }
}
