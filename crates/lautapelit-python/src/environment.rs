//! Many games at once, on NumPy's arrays.

use std::iter::repeat_n;
use std::sync::atomic::Ordering::Relaxed;

use lautapelit_core::{Board, Color, End, Episode, Outcome};
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArrayDyn};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arguments::{self, within};
use crate::arrays::{self, fill, integers, out_or_new, picked, wrong_dtype};
use crate::errors::value_error;
use crate::game::{Game, game_or_variant};
use crate::interrupt::interruptible;
use crate::values;

/// A system may promise more memory than it has, and kill the process that uses it.
pub const MOST_GAMES: usize = 10_000_000;

pub type Row<'py, T> = Bound<'py, PyArray1<T>>;

/// The rewards, and which games are terminated and truncated.
pub type Step<'py> = (Row<'py, f32>, Row<'py, bool>, Row<'py, bool>);

/// Many games of one variant, which each take one action at a time. They start from a variant's name or a `Game`.
///
/// An action touches one square, so a move takes one or more actions by the same side. `mover_view` shows every
/// position as if White were to move, and `skip_forced` takes each action that is the only legal one. `auto_reset`
/// starts a game again in the step that ends it, and `ply_limit` cuts it short.
///
/// `env[indices]` copies some games into a new environment, and `env[indices] = other` puts games back, under this
/// one's choices: with `skip_forced`, their forced actions are then taken.
#[pyclass(module = "lautapelit", from_py_object)]
#[derive(Clone)]
pub struct Environment {
    pub inner: lautapelit_core::Environment,
    /// As the last step left them.
    pub ends: Vec<Option<End>>,
}

impl From<lautapelit_core::Environment> for Environment {
    fn from(inner: lautapelit_core::Environment) -> Self {
        Self { ends: inner.episodes().iter().map(Episode::end).collect(), inner }
    }
}

pub fn planes<'py>(
    py: Python<'py>,
    games: &lautapelit_core::Environment,
    out: Option<Bound<'py, PyAny>>,
    sides: Option<&[Color]>,
) -> PyResult<Bound<'py, PyAny>> {
    fn write<T: Element + From<u8>>(
        games: &lautapelit_core::Environment,
        out: &Bound<'_, PyArrayDyn<T>>,
        shape: &[usize],
        sides: Option<&[Color]>,
    ) -> PyResult<()> {
        fill(out, shape, |values| match sides {
            Some(sides) => games.write_planes_for(sides, values),
            None => games.write_planes(values),
        })
    }
    let [planes, ranks, files] = games.variant().board().observation_shape();
    let shape = [games.episodes().len(), planes, ranks, files];
    let out = out_or_new(py, out, &shape, "float32")?;
    match out.cast::<PyArrayDyn<f32>>() {
        Ok(floats) => write(games, floats, &shape, sides)?,
        Err(_) => {
            write::<u8>(games, out.cast().map_err(|_| wrong_dtype("float32 or uint8"))?, &shape, sides)?
        }
    }
    Ok(out)
}

pub fn masks<'py>(
    py: Python<'py>,
    games: &lautapelit_core::Environment,
    out: Option<Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let shape = [games.episodes().len(), games.variant().board().action_count()];
    let out = out_or_new(py, out, &shape, "bool")?;
    let masks = out.cast::<PyArrayDyn<bool>>().map_err(|_| wrong_dtype("bool"))?;
    fill(masks, &shape, |values| games.write_masks(values))?;
    Ok(out)
}

pub fn step_arrays<'py>(py: Python<'py>, rewards: Vec<f32>, ends: &[Option<End>]) -> Step<'py> {
    let terminated = ends.iter().map(|end| matches!(end, Some(End::Outcome(_))));
    let truncated = ends.iter().map(|end| matches!(end, Some(End::PlyLimit)));
    (PyArray1::from_vec(py, rewards), PyArray1::from_iter(py, terminated), PyArray1::from_iter(py, truncated))
}

impl Environment {
    fn board(&self) -> Board {
        self.inner.variant().board()
    }

    fn index(&self, index: i128) -> PyResult<usize> {
        let games = self.ends.len();
        let place = usize::try_from(if index < 0 { index + games as i128 } else { index }).ok();
        let missing = || PyIndexError::new_err(format!("there is no game {index} among {games}"));
        place.filter(|&place| place < games).ok_or_else(missing)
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
        Ok(builder.build(within("games", games, 1..=MOST_GAMES)?).map_err(value_error)?.into())
    }

    /// The preset's name, and any house rules.
    #[getter]
    fn variant(&self) -> String {
        self.inner.variant().to_string()
    }

    /// The square of each action. With `mover_view`, Black's are those of the colour-swapped position.
    #[getter]
    fn squares(&self) -> Vec<String> {
        let squares = (0..).map_while(|action| self.board().square_at(action));
        squares.map(|square| self.inner.variant().square_name(square).to_string()).collect()
    }

    /// The length of one game's mask.
    #[getter]
    pub fn action_count(&self) -> usize {
        self.board().action_count()
    }

    /// The shape of one game's planes: planes, ranks, files.
    #[getter]
    fn observation_shape(&self) -> (usize, usize, usize) {
        self.board().observation_shape().into()
    }

    /// Each game's planes, written straight into `out` (`float32` or `uint8`) or into a new `float32` array.
    ///
    /// They show the pieces of the side that acts as its own, or else those of `sides`: 0 for White and 1 for Black.
    #[pyo3(signature = (out = None, *, sides = None))]
    fn planes<'py>(
        &self,
        py: Python<'py>,
        out: Option<Bound<'py, PyAny>>,
        sides: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let sides = sides.map(|sides| arrays::sides(sides, self.ends.len())).transpose()?;
        planes(py, &self.inner, out, sides.as_deref())
    }

    /// Which actions each game allows, written straight into `out` or into a new `bool` array.
    #[pyo3(signature = (out = None))]
    fn masks<'py>(&self, py: Python<'py>, out: Option<Bound<'py, PyAny>>) -> PyResult<Bound<'py, PyAny>> {
        masks(py, &self.inner, out)
    }

    /// Who acts next in each game: 0 for White and 1 for Black.
    fn turns<'py>(&self, py: Python<'py>) -> Row<'py, u8> {
        PyArray1::from_iter(py, self.inner.episodes().iter().map(|episode| episode.turn() as u8))
    }

    /// Takes one action in each game, and returns the arrays `(rewards, terminated, truncated)`.
    ///
    /// A reward is 1 if the side that acted has now won, and -1 if it has lost. An action of -1 leaves its game
    /// as it is. If any action is illegal, no game moves.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        let (py, actions, mut rewards) =
            (actions.py(), integers("actions", actions)?, vec![0.0; self.ends.len()]);
        let actions = actions.as_slice().map_err(value_error)?;
        py.detach(|| self.inner.step(actions, &mut rewards, &mut self.ends)).map_err(value_error)?;
        Ok(step_arrays(py, rewards, &self.ends))
    }

    /// The games that the last step reported as terminated or truncated, in order and as they ended.
    fn finished(&self) -> Self {
        self.inner.finished().into()
    }

    /// Plays `count` random games from each game. It returns a row for each, of results for the side that acts: 1, 0 or -1.
    ///
    /// The draws that need a history are not played, and a game that is not over after `max_plies` is a draw.
    #[pyo3(signature = (count = 1, *, seed = None, max_plies = 200))]
    fn playouts<'py>(
        &self,
        py: Python<'py>,
        count: i128,
        seed: Option<i128>,
        max_plies: i128,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (count, max_plies) =
            (within("count", count, 1..=MOST_GAMES)?, within("max_plies", max_plies, 0..=10_000)?);
        let (seed, shape) = (arguments::seed(py, seed)?, [self.ends.len(), count]);
        let out = out_or_new(py, None, &shape, "int8")?;
        let mut array = out.cast::<PyArrayDyn<i8>>()?.readwrite();
        let places = array.as_slice_mut().map_err(value_error)?;
        interruptible(py, |stop| {
            let episodes = self.inner.episodes().iter().flat_map(|episode| repeat_n(episode, count));
            let results =
                lautapelit_learning::playouts(episodes, max_plies, seed).take_while(|_| !stop.load(Relaxed));
            places.iter_mut().zip(results).for_each(|(place, result)| *place = result);
        })?;
        Ok(out)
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

    fn __getitem__(&self, indices: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(self.inner.select(&picked(indices, self.ends.len())?).map_err(value_error)?.into())
    }

    /// `other` may be this very environment, so it is copied before this is borrowed.
    fn __setitem__(slf: &Bound<'_, Self>, indices: &Bound<'_, PyAny>, other: Self) -> PyResult<()> {
        let (games, mut own) = (picked(indices, slf.len()?)?, slf.try_borrow_mut()?);
        own.inner.set_all(&games, &other.inner).map_err(value_error)?;
        games.into_iter().for_each(|game| own.ends[game] = own.inner.episodes()[game].end());
        Ok(())
    }

    /// A pickle holds the core's JSON, and the outcomes of the last step.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let outcomes = Vec::from_iter(self.ends.iter().map(|end| end.and_then(End::outcome)));
        let state = serde_json::to_string(&(&self.inner, outcomes)).map_err(value_error)?;
        Ok((py.get_type::<Self>().getattr("_restore")?, (state,)))
    }

    #[classmethod]
    fn _restore(class: &Bound<'_, PyType>, state: &str) -> PyResult<Self> {
        class.py().import("numpy")?;
        let (inner, outcomes): (lautapelit_core::Environment, Vec<Option<Outcome>>) =
            serde_json::from_str(state).map_err(value_error)?;
        let mut restored = Self::from(inner);
        restored.ends.iter_mut().zip(outcomes).for_each(|(end, outcome)| *end = outcome.map(End::Outcome));
        Ok(restored)
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }
}
