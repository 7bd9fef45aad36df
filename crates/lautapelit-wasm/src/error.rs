//! The library's errors as the class in `error.ts`.

use std::fmt::Display;

use lautapelit_core::{IllegalMove, ParseErrorKind};
use lautapelit_play::Language;
use lautapelit_records::Diagnostic;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./error.js")]
extern "C" {
    pub type InputError;

    #[wasm_bindgen(constructor)]
    fn new(english: &str, finnish: &str, rule: Option<&str>) -> InputError;
}

pub type Result<T> = std::result::Result<T, InputError>;

impl InputError {
    /// For what a player may come to read.
    pub fn saying(kind: Option<&ParseErrorKind>, message: impl Fn(Language) -> String) -> Self {
        let rule = match kind {
            Some(ParseErrorKind::Illegal(illegal)) => Some(illegal.violation().name()),
            _ => None,
        };
        Self::new(&message(Language::English), &message(Language::Finnish), rule)
    }

    /// For a programmer's mistake, which is told in English alone.
    pub fn of(error: impl Display) -> Self {
        Self::saying(None, |_| error.to_string())
    }

    pub fn illegal(error: IllegalMove) -> Self {
        Self::saying(Some(&error.into()), |language| language.refusal(&error))
    }

    pub fn game_over<E>(_: E) -> Self {
        Self::saying(None, Language::game_is_over)
    }

    pub fn broken_game(error: &Diagnostic) -> Self {
        Self::saying(error.parse_error_kind(), |language| {
            language.broken_game(error.game(), error.line(), language.record_fault(error))
        })
    }
}
