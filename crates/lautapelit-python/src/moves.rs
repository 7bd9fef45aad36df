//! A move, and the legal moves of a position.

use std::hash::{Hash, Hasher};

use lautapelit_core::{AnyPosition, Position, Square};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyString, PyType};

use crate::errors::{refused_move, wrong_type};
use crate::game::position_of;

/// A legal move, which prints as it is written: `c3-d4`, `28x19`, `f2-f4xd5`.
#[pyclass(module = "lautapelit", frozen, eq, hash)]
pub struct Move {
    /// Where it was legal, since its text depends on that.
    position: AnyPosition,
    pub inner: lautapelit_core::Move,
}

impl Move {
    pub const fn new(position: AnyPosition, inner: lautapelit_core::Move) -> Self {
        Self { position, inner }
    }

    pub fn parse(position: AnyPosition, text: &str) -> PyResult<Self> {
        let inner = position.parse_move(text).map_err(|error| refused_move(text, &position, &error))?;
        Ok(Self { position, inner })
    }

    /// A `Move`, or its text in a position.
    #[inline]
    pub fn given(position: AnyPosition, given: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(m) = given.cast::<Self>() {
            return Ok(Self { ..*m.get() });
        }
        Self::parse(
            position,
            given.cast::<PyString>().map_err(|_| wrong_type("a Move or its text", given))?.to_str()?,
        )
    }

    /// Moves that follow one another from a position.
    pub fn line(start: AnyPosition, moves: &[lautapelit_core::Move]) -> Vec<Self> {
        let play = |position: &mut AnyPosition, &m| {
            Some(Self::new(std::mem::replace(position, position.play_unchecked(m)), m))
        };
        moves.iter().scan(start, play).collect()
    }

    pub fn text(&self) -> String {
        self.position.notate(self.inner).to_string()
    }

    fn name(&self, square: Square) -> String {
        self.position.variant().square_name(square).to_string()
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.inner.hash(state);
    }
}

#[pymethods]
impl Move {
    /// Reads a move in a position. `Game.parse_move` is the usual way.
    #[new]
    fn in_position(text: &str, variant: &str, fen: &str) -> PyResult<Self> {
        Self::parse(position_of(variant, Some(fen))?, text)
    }

    /// Where the piece starts, or `None` for a man from the hand.
    #[getter(from_square)]
    fn origin(&self) -> Option<String> {
        self.inner.from().map(|square| self.name(square))
    }

    /// Where the piece ends.
    #[getter]
    fn to_square(&self) -> String {
        self.name(self.inner.to())
    }

    /// The squares of the pieces that it captures or removes.
    #[getter]
    fn captures(&self) -> Vec<String> {
        self.inner.captures().iter().map(|square| self.name(square)).collect()
    }

    /// Whether a man becomes a king.
    #[getter]
    fn crowns(&self) -> bool {
        self.inner.crowns()
    }

    fn __str__(&self) -> String {
        self.text()
    }

    fn __repr__(&self) -> String {
        format!("<Move {}>", self.text())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, String, String)) {
        (py.get_type::<Self>(), (self.text(), self.position.variant().to_string(), self.position.to_string()))
    }
}

/// The legal moves of one position, as a sequence that makes only the moves that are asked for.
#[pyclass(module = "lautapelit", frozen, sequence)]
pub struct LegalMoves {
    position: AnyPosition,
    /// It is 0 in a game that a draw or a resignation has ended, whatever the position allows.
    count: usize,
}

impl LegalMoves {
    pub fn of(game: &lautapelit_core::Game) -> Self {
        let position = game.position();
        Self { position, count: game.ensure_playable().map_or(0, |()| position.count_moves()) }
    }

    fn iter(&self) -> impl ExactSizeIterator<Item = Move> {
        self.position.legal_moves().take(self.count).map(|m| Move::new(self.position, m))
    }

    fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.iter())
    }
}

#[pymethods]
impl LegalMoves {
    fn __len__(&self) -> usize {
        self.count
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        // A list knows about slices, and what to say of anything else.
        let Ok(place) = index.extract::<isize>() else {
            return self.list(index.py())?.as_any().get_item(index);
        };
        let place = usize::try_from(place).ok().or_else(|| self.count.checked_add_signed(place));
        let m = place.filter(|&place| place < self.count).and_then(|place| self.position.nth_move(place));
        let m = m.ok_or_else(|| PyIndexError::new_err(format!("there are {} legal moves", self.count)))?;
        Ok(Bound::new(index.py(), Move::new(self.position, m))?.into_any())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.list(py)?.try_iter()
    }

    fn __contains__(&self, value: &Bound<'_, PyAny>) -> bool {
        let m = match value.cast::<PyString>() {
            Ok(text) => self.position.parse_move(&text.to_string_lossy()).ok(),
            Err(_) => value.cast::<Move>().ok().map(|m| m.get().inner),
        };
        self.iter().any(|legal| Some(legal.inner) == m)
    }

    /// The place of a move in the sequence.
    #[pyo3(signature = (value, start = 0, stop = isize::MAX, /))]
    fn index(&self, value: &Bound<'_, PyAny>, start: isize, stop: isize) -> PyResult<usize> {
        self.list(value.py())?.call_method1("index", (value, start, stop))?.extract()
    }

    /// 1 for a legal move, and 0 for any other.
    #[pyo3(signature = (value, /))]
    fn count(&self, value: &Bound<'_, PyAny>) -> usize {
        self.__contains__(value).into()
    }

    fn __repr__(&self) -> String {
        format!("<LegalMoves [{}]>", self.iter().map(|m| m.text()).collect::<Vec<_>>().join(", "))
    }
}
