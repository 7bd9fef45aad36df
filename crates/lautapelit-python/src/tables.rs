//! Endgame tables.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lautapelit_search::GameValues;
use lautapelit_tables::{Plan, Solver, TableError};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arguments;
use crate::errors::{table_error, value_error};
use crate::game::Game;
use crate::interrupt::interruptible;
use crate::moves::Move;
use crate::values::table_value;

/// A folder of endgame tables, by default the one in your cache that the command uses.
///
/// A small ending is built on first need, which takes up to a few seconds.
#[pyclass(module = "lautapelit", frozen)]
pub struct Tables(pub Arc<lautapelit_tables::Tables>);

impl Tables {
    fn values(&self, py: Python<'_>, game: &Game) -> PyResult<GameValues> {
        let found = match py.detach(|| self.0.values(&game.0)) {
            Err(TableError::Missing { .. }) => interruptible(py, |stop| {
                self.0.build_if_small(&game.0.position(), stop).and_then(|()| self.0.values(&game.0))
            })?,
            found => found,
        };
        found.map_err(table_error)
    }
}

#[pymethods]
impl Tables {
    #[new]
    #[pyo3(signature = (folder = None))]
    fn new(folder: Option<PathBuf>) -> PyResult<Self> {
        let folder = folder.or_else(lautapelit_tables::Tables::default_folder);
        let folder =
            folder.ok_or_else(|| value_error("you have no cache folder, so name one for the tables"))?;
        Ok(Self(Arc::new(lautapelit_tables::Tables::new(folder))))
    }

    /// Where the files are.
    #[getter]
    fn folder(&self) -> &Path {
        self.0.folder()
    }

    /// The value of a game's position for the side to move, under the game's own draw rules.
    fn probe<'py>(&self, py: Python<'py>, game: &Game) -> PyResult<Bound<'py, PyAny>> {
        table_value(py, self.values(py, game)?.position)
    }

    /// The position's moves with their values, the best first.
    fn moves<'py>(&self, py: Python<'py>, game: &Game) -> PyResult<Vec<(Move, Bound<'py, PyAny>)>> {
        let position = game.0.position();
        let moves = self.values(py, game)?.moves;
        moves.into_iter().map(|(m, value)| Ok((Move::new(position, m), table_value(py, value)?))).collect()
    }

    /// Builds every ending of at most so many pieces, or with `None` a whole game of morris.
    ///
    /// The tables that are finished are kept, so after Ctrl-C the same call goes on.
    #[pyo3(signature = (variant, pieces, *, threads = None))]
    fn solve(
        &self,
        py: Python<'_>,
        variant: &str,
        pieces: Option<i128>,
        threads: Option<i128>,
    ) -> PyResult<()> {
        let variant = arguments::variant(variant)?;
        let pieces = arguments::pieces(pieces)?;
        let solver = Solver::new(self.0.folder()).threads(arguments::threads(threads)?);
        let solved = interruptible(py, |stop| {
            let plan =
                pieces.map_or_else(|| Plan::whole_game(variant), |pieces| Plan::pieces(variant, pieces))?;
            solver.stop_on(stop).solve(&plan, |_, _| ())
        });
        solved?.map(drop).map_err(table_error)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&OsStr,)) {
        (py.get_type::<Self>(), (self.folder().as_os_str(),))
    }
}
