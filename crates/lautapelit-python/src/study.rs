//! Reviews, puzzles and the explorer. Their results go to `_study.py` as JSON.

use lautapelit_core::AnyPosition;
use lautapelit_search::{Computer, Engine, Level};
use lautapelit_study::{Criteria, Effort, Filter, ReviewError};
use pyo3::prelude::*;
use serde_json::json;

use crate::engine::{Limits, endgames, prober};
use crate::errors::{table_error, value_error};
use crate::game::Game;
use crate::interrupt::interruptible;
use crate::records::Record;
use crate::tables::Tables;

/// What `review` and `puzzles` are made of.
#[pyclass(module = "lautapelit._native")]
pub struct Reviewer(lautapelit_study::Reviewer);

#[pymethods]
impl Reviewer {
    #[new]
    fn new(
        depth: Option<i128>,
        nodes: Option<i128>,
        time: Option<f64>,
        tables: Option<&Tables>,
    ) -> PyResult<Self> {
        let effort = match (depth, nodes, time) {
            (None, None, None) => Effort::new(),
            _ => Limits::new(depth, nodes, time)?.set(
                Effort::new(),
                Effort::depth,
                Effort::nodes,
                Effort::time,
            ),
        };
        let mut computer = Computer::with_engine(Level::Master, Engine::new());
        computer.set_endgames(Some(endgames(prober(tables))));
        Ok(Self(lautapelit_study::Reviewer::new(computer, effort)))
    }

    fn review(
        &mut self,
        py: Python<'_>,
        record: &Record,
        language: &str,
    ) -> PyResult<(String, Option<Record>)> {
        let language = language.parse().map_err(value_error)?;
        let record = record.whole();
        let review = self.run(py, |reviewer| reviewer.review(&record, |_| ()))?;
        Ok((json!(review.report(language)).to_string(), review.annotate(&record, language).map(Record::from)))
    }

    fn puzzles(&mut self, py: Python<'_>, record: &Record) -> PyResult<Vec<Record>> {
        let puzzles = self.run(py, |reviewer| reviewer.puzzles(&record.whole(), |_| ()))?;
        Ok(puzzles.into_iter().map(Record::from).collect())
    }
}

impl Reviewer {
    fn run<T: Send>(
        &mut self,
        py: Python<'_>,
        work: impl FnOnce(&mut lautapelit_study::Reviewer) -> Result<T, ReviewError> + Send,
    ) -> PyResult<T> {
        let done = interruptible(py, |stop| {
            self.0.stop_on(stop);
            work(&mut self.0)
        })?;
        done.map_err(|error| match error {
            ReviewError::Tables(fault) => {
                fault.downcast().map_or_else(value_error, |fault| table_error(*fault))
            }
            error => value_error(error),
        })
    }
}

/// What `explore` is made of.
#[pyclass(module = "lautapelit._native")]
pub struct Explorer(lautapelit_study::Explorer, Option<AnyPosition>);

#[pymethods]
impl Explorer {
    #[new]
    fn new(game: Option<Game>, criteria: [String; 6]) -> PyResult<Self> {
        let [player, white, black, event, year, result] = criteria;
        let filter =
            Filter::new(&Criteria { player, white, black, event, year, result }).map_err(value_error)?;
        Ok(Self(lautapelit_study::Explorer::new(filter), game.map(|game| game.0.position())))
    }

    fn add(&mut self, record: &Record) -> Option<usize> {
        let record = record.whole();
        self.0.add(&record, self.1.unwrap_or_else(|| AnyPosition::new(record.variant())))
    }

    fn counts(&self) -> String {
        json!([self.0.total(), self.0.moves()]).to_string()
    }
}
