//! Many games at once, on NumPy's arrays.

use lautapelit_core::{Board, End, Episode};
use numpy::{PyArray1, PyArrayDyn};
use pyo3::prelude::*;

use crate::arguments::within;
use crate::arrays::{fill, integers, out_or_new, wrong_dtype};
use crate::errors::value_error;
use crate::game::{Game, game_or_variant};
use crate::values;

/// A system may promise more memory than it has, and kill the process that uses it.
const MOST_GAMES: usize = 10_000_000;

type Row<'py, T> = Bound<'py, PyArray1<T>>;

/// Many games of one variant, which each take one action at a time. They start from a variant's name or a `Game`.
///
/// An action touches one square, so a move takes one or more actions by the same side. `mover_view` shows every
/// position as if White were to move, and `skip_forced` takes each action that is the only legal one. `auto_reset`
/// starts a game again in the step that ends it, and `ply_limit` cuts it short.
#[pyclass(module = "lautapelit")]
#[derive(Clone)]
pub struct Environment {
    inner: lautapelit_core::Environment,
    /// As the last step left them.
    ends: Vec<Option<End>>,
}

impl Environment {
    fn board(&self) -> Board {
        self.inner.variant().board()
    }

    fn index(&self, index: i128) -> PyResult<usize> {
        within("index", index, 0..=self.ends.len() - 1)
    }
}

#[pymethods]
impl Environment {
    #[new]
    #[pyo3(signature = (start, games, *, mover_view = false, skip_forced = false, auto_reset = true, ply_limit = None))]
    fn new(
        start: &Bound<'_, PyAny>,
        games: i128,
        mover_view: bool,
        skip_forced: bool,
        auto_reset: bool,
        ply_limit: Option<i128>,
    ) -> PyResult<Self> {
        // Without NumPy this raises ImportError, where the crate would panic.
        start.py().import("numpy")?;
        let mut builder = lautapelit_core::Environment::builder(&game_or_variant(start)?)
            .mover_view(mover_view)
            .skip_forced(skip_forced)
            .auto_reset(auto_reset);
        if let Some(plies) = ply_limit {
            builder = builder.ply_limit(within("ply_limit", plies, 1..=u32::MAX)?);
        }
        let inner = builder.build(within("games", games, 1..=MOST_GAMES)?).map_err(value_error)?;
        Ok(Self { ends: inner.episodes().iter().map(Episode::end).collect(), inner })
    }

    /// The square of each action. With `mover_view`, Black's are those of the colour-swapped position.
    #[getter]
    fn squares(&self) -> Vec<String> {
        let squares = (0..).map_while(|action| self.board().square_at(action));
        squares.map(|square| self.inner.variant().square_name(square).to_string()).collect()
    }

    /// The length of one game's mask.
    #[getter]
    fn action_count(&self) -> usize {
        self.board().action_count()
    }

    /// The shape of one game's planes: planes, ranks, files.
    #[getter]
    fn observation_shape(&self) -> (usize, usize, usize) {
        self.board().observation_shape().into()
    }

    /// Each game's planes, written straight into `out` (`float32` or `uint8`) or into a new `float32` array.
    #[pyo3(signature = (out = None))]
    fn planes<'py>(&self, py: Python<'py>, out: Option<Bound<'py, PyAny>>) -> PyResult<Bound<'py, PyAny>> {
        let (planes, ranks, files) = self.observation_shape();
        let shape = [self.ends.len(), planes, ranks, files];
        let out = out_or_new(py, out, &shape, "float32")?;
        if let Ok(floats) = out.cast::<PyArrayDyn<f32>>() {
            fill(floats, &shape, |values| self.inner.write_planes(values))?;
        } else {
            let bytes = out.cast::<PyArrayDyn<u8>>().map_err(|_| wrong_dtype("float32 or uint8"))?;
            fill(bytes, &shape, |values| self.inner.write_planes(values))?;
        }
        Ok(out)
    }

    /// Which actions each game allows, written straight into `out` or into a new `bool` array.
    #[pyo3(signature = (out = None))]
    fn masks<'py>(&self, py: Python<'py>, out: Option<Bound<'py, PyAny>>) -> PyResult<Bound<'py, PyAny>> {
        let shape = [self.ends.len(), self.action_count()];
        let out = out_or_new(py, out, &shape, "bool")?;
        let masks = out.cast::<PyArrayDyn<bool>>().map_err(|_| wrong_dtype("bool"))?;
        fill(masks, &shape, |values| self.inner.write_masks(values))?;
        Ok(out)
    }

    /// Who acts next in each game: 0 for White and 1 for Black.
    fn turns<'py>(&self, py: Python<'py>) -> Row<'py, u8> {
        PyArray1::from_iter(py, self.inner.episodes().iter().map(|episode| episode.turn() as u8))
    }

    /// Takes one action in each game, and returns the arrays `(rewards, terminated, truncated)`.
    ///
    /// A reward is 1 if the side that acted has now won, and -1 if it has lost. If any action is illegal, no
    /// game moves.
    fn step<'py>(
        &mut self,
        actions: &Bound<'py, PyAny>,
    ) -> PyResult<(Row<'py, f32>, Row<'py, bool>, Row<'py, bool>)> {
        let (py, actions, mut rewards) = (actions.py(), integers(actions)?, vec![0.0; self.ends.len()]);
        let actions = actions.as_slice().map_err(value_error)?;
        py.detach(|| self.inner.step(actions, &mut rewards, &mut self.ends)).map_err(value_error)?;
        let terminated = self.ends.iter().map(|end| matches!(end, Some(End::Outcome(_))));
        let truncated = self.ends.iter().map(|end| matches!(end, Some(End::PlyLimit)));
        Ok((
            PyArray1::from_vec(py, rewards),
            PyArray1::from_iter(py, terminated),
            PyArray1::from_iter(py, truncated),
        ))
    }

    /// How one game ended, if the last step says that it has terminated.
    fn outcome<'py>(&self, py: Python<'py>, index: i128) -> PyResult<Option<Bound<'py, PyAny>>> {
        values::outcome(py, self.ends[self.index(index)?].and_then(End::outcome))
    }

    /// One game's position as its turn began.
    fn fen(&self, index: i128) -> PyResult<String> {
        Ok(self.inner.episodes()[self.index(index)?].position().to_string())
    }

    /// Replaces one game by a copy of a `Game`, with its plies and draw counts.
    fn set(&mut self, index: i128, game: &Game) -> PyResult<()> {
        let index = self.index(index)?;
        self.inner.set(index, &game.0).map_err(value_error)?;
        self.ends[index] = self.inner.episodes()[index].end();
        Ok(())
    }

    /// Starts every game again.
    fn reset(&mut self) {
        self.inner.reset();
        self.ends.fill(self.inner.start().end());
    }

    fn __len__(&self) -> usize {
        self.ends.len()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }
}
