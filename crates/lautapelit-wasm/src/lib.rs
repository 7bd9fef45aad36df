//! What wasm-bindgen makes into `native.js`, and tsify into its types. The modules in `js/` wrap it, and document what
//! users may keep.

mod board;
mod collection;
mod engine;
mod error;
mod game;
mod records;
mod session;
mod study;
mod thinker;
mod tree;
mod turn;
mod values;
mod variants;
mod view;
mod weights;
mod words;

use wasm_bindgen::prelude::*;

/// The two that the libraries write as names.
#[wasm_bindgen(typescript_custom_section)]
const NAMES: &str = r#"
export type Color = "white" | "black";
export type Language = "en" | "fi";"#;
