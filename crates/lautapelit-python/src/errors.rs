//! The library's errors as the exceptions of `_errors.py`.

use std::fmt::Display;

use lautapelit_core::{AnyPosition, IllegalMove, ParseError, ParseErrorKind};
use lautapelit_play::{Language, shortened};
use lautapelit_records::Diagnostic;
use lautapelit_search::RunError;
use pyo3::exceptions::{PyMemoryError, PyTypeError, PyValueError};
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(lautapelit, IllegalMoveError);
import_exception!(lautapelit, MissingTableError);
import_exception!(lautapelit, PdnError);
import_exception!(lautapelit, TableError);

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn wrong_type(expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    PyTypeError::new_err(format!("expected {expected}, not {}", found.get_type()))
}

pub fn illegal_move(text: impl Display, error: &IllegalMove) -> PyErr {
    IllegalMoveError::new_err((format!("{text} is illegal: {error}"), error.violation().name()))
}

pub fn refused_move(text: &str, position: &AnyPosition, error: &ParseError) -> PyErr {
    match error.kind() {
        ParseErrorKind::Illegal(illegal) => illegal_move(shortened(text), illegal),
        kind => value_error(Language::English.refused_move(&shortened(text), position, kind)),
    }
}

/// A fault or a warning with its place in the file.
pub fn placed(diagnostic: &Diagnostic) -> String {
    Language::English.broken_game(diagnostic.game(), diagnostic.line(), diagnostic)
}

pub fn pdn_error(error: &Diagnostic) -> PyErr {
    PdnError::new_err((placed(error), error.game(), error.line(), error.column()))
}

pub fn run_error(error: RunError) -> PyErr {
    match error {
        RunError::Memory { .. } => PyMemoryError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

pub fn table_error(error: lautapelit_tables::TableError) -> PyErr {
    match error {
        lautapelit_tables::TableError::Missing { .. } => {
            MissingTableError::new_err(format!("{error}; Tables.solve builds it"))
        }
        _ => TableError::new_err(error.to_string()),
    }
}
