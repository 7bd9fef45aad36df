//! What wasm-bindgen makes into `native.js`. The modules in `js/` export what users may keep.

mod board;
mod engine;
mod error;
mod game;
mod records;
mod turn;
mod values;
mod variants;
mod weights;
mod words;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "./types.js";"#;
