//! What there is to know of a variant: its board and its rules in words.

use lautapelit_core::{Color, Preset};
use lautapelit_play::Language;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::values::{self, from_js, names, to_js};

#[derive(Serialize, Tsify)]
struct VariantDescription {
    /// The preset's name and any house rules, as `Game.variant` has them.
    name: String,
    preset: &'static str,
    #[tsify(type = r#""draughts" | "morris""#)]
    family: &'static str,
    title: &'static str,
    /// What sets the preset apart, in a few words.
    summary: &'static str,
    /// The rules, with the house rules worked in.
    rules: Vec<Section>,
    #[tsify(type = "Color")]
    first: Color,
    /// The files and the ranks of the board's grid.
    size: u8,
    /// The squares that are played on. File 0 and rank 0 meet at White's left hand.
    squares: Vec<Place>,
    /// The lines of a morris board, each as its three points in order.
    lines: Vec<Vec<String>>,
}

#[derive(Serialize, Tsify)]
struct Section {
    heading: &'static str,
    text: String,
}

#[derive(Serialize, Tsify)]
struct Place {
    name: String,
    file: u8,
    rank: u8,
}

/// The presets' names.
#[wasm_bindgen]
pub fn presets() -> Vec<String> {
    Preset::ALL.iter().map(ToString::to_string).collect()
}

/// A variant's board, and its rules in Finnish for a locale such as `"fi"`, or else in English.
#[wasm_bindgen(js_name = describeVariant, unchecked_return_type = "VariantDescription")]
pub fn describe_variant(
    variant: &str,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] locale: JsValue,
) -> Result<JsValue> {
    let language = Language::of_locales(from_js::<Option<String>>("locale", locale)?.into_iter());
    let variant = values::variant(variant)?;
    let (preset, board) = (variant.preset(), variant.board());
    let squares = (0..).map_while(|index| board.square_at(index)).map(|square| Place {
        name: variant.square_name(square).to_string(),
        file: square.file(),
        rank: square.rank(),
    });
    to_js(&VariantDescription {
        name: variant.to_string(),
        preset: preset.name(),
        family: if variant.morris().is_some() { "morris" } else { "draughts" },
        title: language.title(preset),
        summary: language.summary(preset),
        rules: language.rules(variant).into_iter().map(|(heading, text)| Section { heading, text }).collect(),
        first: variant.first(),
        size: board.size(),
        squares: squares.collect(),
        lines: variant
            .morris()
            .into_iter()
            .flat_map(|rules| rules.lines())
            .map(|line| names(variant, line))
            .collect(),
    })
}
