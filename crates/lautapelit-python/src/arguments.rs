//! Reading arguments, with errors that name what is wrong.

use std::fmt::Display;
use std::ops::RangeInclusive;

use lautapelit_core::{Color, ParseError, Variant};
use lautapelit_play::{Language, refused_variant, shortened};
use lautapelit_search::{MAX_THREADS, default_threads};
use pyo3::prelude::*;

use crate::errors::value_error;

pub fn variant(text: &str) -> PyResult<Variant> {
    text.parse()
        .map_err(|error: ParseError| value_error(refused_variant(Language::English, text, error.kind())))
}

pub fn color(text: &str) -> PyResult<Color> {
    text.parse().map_err(|error| value_error(format!("\"{}\": {error}", shortened(text))))
}

pub fn within<T>(name: &str, value: i128, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    let refusal =
        || value_error(format!("{name} must be from {} to {}, not {value}", range.start(), range.end()));
    T::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(refusal)
}

pub fn threads(threads: Option<i128>) -> PyResult<usize> {
    threads.map_or_else(|| Ok(default_threads()), |threads| within("threads", threads, 1..=MAX_THREADS))
}

/// With none, it comes from Python's `random`, which a user may have seeded.
pub fn seed(py: Python<'_>, seed: Option<i128>) -> PyResult<u64> {
    match seed {
        Some(seed) => within("seed", seed, 0..=u64::MAX),
        None => py.import("random")?.call_method1("getrandbits", (u64::BITS,))?.extract(),
    }
}

pub fn pieces(pieces: Option<i128>) -> PyResult<Option<u32>> {
    pieces.map(|pieces| within("pieces", pieces, 2..=u32::from(u8::MAX))).transpose()
}
