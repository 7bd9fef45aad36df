//! Making the plain values of `_values.py`.

use lautapelit_core::{Color, Outcome, Piece};
use lautapelit_search::GameValue;
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;

pub fn make<'py>(py: Python<'py>, class: &str, fields: impl PyCallArgs<'py>) -> PyResult<Bound<'py, PyAny>> {
    py.import("lautapelit")?.getattr(class)?.call1(fields)
}

pub fn outcome(py: Python<'_>, outcome: Option<Outcome>) -> PyResult<Option<Bound<'_, PyAny>>> {
    outcome.map(|end| make(py, "Outcome", (end.winner().map(Color::name), end.reason().name()))).transpose()
}

pub fn piece(py: Python<'_>, piece: Piece) -> PyResult<Bound<'_, PyAny>> {
    make(py, "Piece", (piece.color().name(), piece.is_king()))
}

pub fn table_value(py: Python<'_>, value: GameValue) -> PyResult<Bound<'_, PyAny>> {
    make(py, "TableValue", (value.name(), value.plies()))
}
