//! The engine's weights. They are files of their own, so that a page downloads only those that it needs.

use std::cell::RefCell;
use std::sync::Arc;

use lautapelit_core::{Preset, Variant};
use lautapelit_search::{Level, Weights};
use wasm_bindgen::prelude::*;

use crate::error::{InputError, Result};
use crate::values::{self, parse};

#[wasm_bindgen(raw_module = "./weights.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = takeWeights)]
    fn take_weights(preset: &str) -> std::result::Result<Vec<u8>, JsValue>;
}

thread_local! {
    static LOADED: RefCell<Vec<Arc<Weights>>> = const { RefCell::new(Vec::new()) };
}

/// The preset whose weights a level needs in a variant, unless it has them.
#[wasm_bindgen(js_name = missingWeights)]
pub fn missing_weights(variant: &str, level: &str) -> Result<Option<String>> {
    let level: Level = parse(level)?;
    Ok(missing(values::variant(variant)?)
        .filter(|_| level.uses_weights())
        .map(|preset| preset.name().to_owned()))
}

pub fn loaded(variant: Variant) -> Option<Arc<Weights>> {
    LOADED.with_borrow(|all| all.iter().find(|weights| weights.check(variant).is_ok()).cloned())
}

/// Makes sure that a variant's weights are loaded.
pub fn load(variant: Variant) -> Result<()> {
    let Some(preset) = missing(variant) else { return Ok(()) };
    let bytes = take_weights(preset.name()).map_err(JsCast::unchecked_into::<InputError>)?;
    let weights = Weights::from_bytes(&format!("{preset}.bin"), &bytes).map_err(InputError::of)?;
    weights.check(preset.variant()).map_err(InputError::of)?;
    LOADED.with_borrow_mut(|all| all.push(Arc::new(weights)));
    Ok(())
}

fn missing(variant: Variant) -> Option<Preset> {
    loaded(variant).is_none().then(|| Weights::nearest(variant))
}
