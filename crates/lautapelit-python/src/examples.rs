//! What the batches of `_learning.py` are made of.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use lautapelit_learning::SampleError;
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::arguments::{self, within};
use crate::arrays::rows;
use crate::environment::{Environment, MOST_GAMES, Row};
use crate::errors::{MissingTableError, table_error, value_error};
use crate::interrupt::interruptible;
use crate::records::Record;
use crate::tables::Tables;

/// What `pdn_batches` is made of. It takes the variant of its first record.
#[pyclass(module = "lautapelit._native")]
pub struct RecordExamples {
    inner: Option<lautapelit_learning::RecordExamples>,
    size: usize,
    seed: u64,
    switches: [bool; 4],
}

#[pymethods]
impl RecordExamples {
    #[new]
    fn new(py: Python<'_>, size: i128, seed: Option<i128>, switches: [bool; 4]) -> PyResult<Self> {
        // Without NumPy this raises ImportError, where the crate would panic.
        py.import("numpy")?;
        Ok(Self {
            inner: None,
            size: within("size", size, 1..=MOST_GAMES)?,
            seed: arguments::seed(py, seed)?,
            switches,
        })
    }

    fn add(&mut self, record: &Record) -> PyResult<()> {
        let ([mover_view, skip_forced, symmetries, keep_unfinished], record) =
            (self.switches, record.whole());
        let new = || lautapelit_learning::RecordExamples::new(record.variant(), mover_view, self.seed);
        let inner = self.inner.get_or_insert_with(new);
        (inner.skip_forced, inner.symmetries, inner.keep_unfinished) =
            (skip_forced, symmetries, keep_unfinished);
        inner
            .add(&record)
            .map_err(|error| value_error(format!("the games must all be of one variant: {error}")))
    }

    /// Only the last batch may be short.
    fn take<'py>(
        &mut self,
        py: Python<'py>,
        is_last: bool,
    ) -> Option<(Environment, Row<'py, i64>, Row<'py, f32>)> {
        let least = if is_last { 1 } else { self.size };
        let batch = self.inner.as_mut().filter(|inner| inner.waiting() >= least)?.take(self.size);
        let actions = PyArray1::from_iter(py, batch.actions.iter().map(|&action| action as i64));
        Some((batch.games.into(), actions, PyArray1::from_vec(py, batch.results)))
    }
}

/// The games, their values, the plies and the best actions.
type Solved<'py> = (Environment, Row<'py, f32>, Row<'py, i32>, Bound<'py, PyAny>);

/// What `table_batches` is made of.
#[pyclass(module = "lautapelit._native")]
pub struct TableExamples(lautapelit_learning::TableExamples, usize);

#[pymethods]
impl TableExamples {
    #[new]
    fn new(
        py: Python<'_>,
        tables: &Tables,
        variant: &str,
        pieces: Option<i128>,
        size: i128,
        seed: Option<i128>,
        switches: [bool; 3],
    ) -> PyResult<Self> {
        py.import("numpy")?;
        let (variant, [mover_view, symmetries, mid_turn]) = (arguments::variant(variant)?, switches);
        let (pieces, seed) = (arguments::pieces(pieces)?, arguments::seed(py, seed)?);
        let mut inner =
            lautapelit_learning::TableExamples::new(Arc::clone(&tables.0), variant, pieces, mover_view, seed)
                .map_err(sample_error)?;
        (inner.symmetries, inner.mid_turn) = (symmetries, mid_turn);
        Ok(Self(inner, within("size", size, 1..=MOST_GAMES)?))
    }

    fn take<'py>(&mut self, py: Python<'py>) -> PyResult<Solved<'py>> {
        let (mut batch, size) = (self.0.batch(), self.1);
        let fill = interruptible(py, |stop| {
            (0..size).take_while(|_| !stop.load(Relaxed)).try_for_each(|_| self.0.add_to(&mut batch))
        });
        fill?.map_err(sample_error)?;
        let values =
            PyArray1::from_iter(py, batch.values.iter().map(|value| f32::from(value.verdict() as i8)));
        let plies =
            PyArray1::from_iter(py, batch.values.iter().map(|value| value.plies().map_or(-1, i32::from)));
        let games = Environment::from(batch.games);
        let best = rows(py, batch.best, games.action_count())?;
        Ok((games, values, plies, best))
    }
}

fn sample_error(error: SampleError) -> PyErr {
    match error {
        SampleError::Table(error) => table_error(error),
        SampleError::NoTables(_) => MissingTableError::new_err(format!("{error}; Tables.solve builds them")),
        _ => value_error(error),
    }
}
