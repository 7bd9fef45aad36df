//! Plain values, to and from JavaScript.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use lautapelit_core::{ParseError, Square, Variant};
use lautapelit_play::{Language, refused_variant, shortened};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::error::{InputError, Result};

pub fn to_js(value: &impl Serialize) -> Result<JsValue> {
    value.serialize(&Serializer::json_compatible()).map_err(InputError::of)
}

pub fn from_js<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        let error: js_sys::Error = JsValue::from(error).unchecked_into();
        InputError::of(format!("bad {name}: {}", String::from(error.message())))
    })
}

/// An argument that may be left out. The deserializer would pass over a misspelt key, so the keys are checked here.
pub fn options<T: DeserializeOwned + Default>(value: JsValue, known: &[&str]) -> Result<T> {
    let keys = js_sys::Object::try_from(&value).map(js_sys::Object::keys).into_iter().flatten();
    if let Some(key) = keys.filter_map(|key| key.as_string()).find(|key| !known.contains(&key.as_str())) {
        let choices = Language::English.choose_one_of(known.join(", "));
        return Err(InputError::of(format!("\"{}\": unknown option; {choices}", shortened(&key))));
    }
    Ok(from_js::<Option<T>>("options", value)?.unwrap_or_default())
}

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T> {
    text.parse().map_err(|error| InputError::of(format!("\"{}\": {error}", shortened(text))))
}

pub fn variant(text: &str) -> Result<Variant> {
    text.parse().map_err(|error: ParseError| {
        InputError::saying(None, |language| refused_variant(language, text, error.kind()))
    })
}

/// A whole number. Left to itself, JavaScript would round and wrap any other.
pub fn within(name: &str, value: f64, range: RangeInclusive<u32>) -> Result<u32> {
    let refusal =
        || InputError::of(format!("{name} must be a whole number from {} to {}", range.start(), range.end()));
    Some(value as u32).filter(|whole| f64::from(*whole) == value && range.contains(whole)).ok_or_else(refusal)
}

/// A square that is not played on is let through, so that a turn can refuse it by its rule.
pub fn square(variant: Variant, name: &str) -> Result<Square> {
    let square = name.parse().or_else(|_| variant.parse_square(name));
    square.map_err(|error| InputError::saying(None, |language| language.fault(error.kind())))
}

pub fn names(variant: Variant, squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| variant.square_name(square).to_string()).collect()
}
