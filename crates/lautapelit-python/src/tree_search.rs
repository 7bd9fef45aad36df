//! The tree search and the opponent of an environment.

use lautapelit_learning::{Evaluator, RandomPlayouts, SearchError};
use numpy::PyArray1;
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;

use crate::arguments::{self, within};
use crate::arrays::{self, copy_floats, rows};
use crate::engine::endgames;
use crate::environment::{Environment, Step, masks, planes, step_arrays};
use crate::errors::value_error;
use crate::interrupt::interruptible;
use crate::values;

/// Monte Carlo tree search by PUCT, with a tree for each game of an `Environment`.
///
/// `exploration` weighs the priors. `noise` is the share of Dirichlet noise in those of the root, and `noise_alpha` its
/// concentration. With a seed, the same calls give the same results.
#[pyclass(module = "lautapelit")]
pub struct TreeSearch(lautapelit_learning::TreeSearch, RandomPlayouts);

#[pymethods]
impl TreeSearch {
    #[new]
    #[pyo3(signature = (*, exploration = 1.5, noise = 0.0, noise_alpha = 1.0, seed = None))]
    fn new(
        py: Python<'_>,
        exploration: f32,
        noise: f32,
        noise_alpha: f32,
        seed: Option<i128>,
    ) -> PyResult<Self> {
        let seed = arguments::seed(py, seed)?;
        let mut search = lautapelit_learning::TreeSearch::new(seed);
        (search.exploration, search.noise, search.noise_alpha) = (exploration, noise, noise_alpha);
        search.check().map_err(search_error)?;
        Ok(Self(search, RandomPlayouts::new(!seed)))
    }

    /// Adds so many simulations to each game's tree. A game that has gone on since the last run keeps its subtree.
    ///
    /// `evaluate(planes, masks)` gets a batch of leaves, and returns `(priors, values)`: a probability for each action, and a
    /// value from -1 to 1 for the side that acts. Without it, a leaf gets a random playout. An action is drawn by its
    /// visits to the power of `1 / temperature`, and at 0 it is the most visited.
    ///
    /// If `evaluate` raises or answers wrongly, the trees are forgotten.
    #[pyo3(signature = (env, simulations, evaluate = None, *, temperature = 0.0))]
    fn run<'py>(
        &mut self,
        py: Python<'py>,
        env: &Environment,
        simulations: i128,
        evaluate: Option<Py<PyAny>>,
        temperature: f32,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (Self(search, playouts), simulations) = (self, within("simulations", simulations, 1..=u32::MAX)?);
        if evaluate.as_ref().is_some_and(|evaluate| !evaluate.bind(py).is_callable()) {
            return Err(PyTypeError::new_err("evaluate must be a function of the planes and the masks"));
        }
        search.temperature = temperature;
        let mut evaluator = |leaves: &lautapelit_core::Environment,
                             priors: &mut [f32],
                             values: &mut [f32]| {
            if evaluate.is_none() {
                let Ok(()) = playouts.evaluate(leaves, priors, values);
            }
            let ask = |py: Python<'_>| {
                py.check_signals()?;
                evaluate.as_ref().map_or(Ok(()), |evaluate| ask(evaluate.bind(py), leaves, priors, values))
            };
            Python::try_attach(ask).unwrap_or_else(|| Err(value_error("the interpreter is shutting down")))
        };
        let visits =
            py.detach(|| search.run(&env.inner, simulations, &mut evaluator)).map_err(search_error)?;
        let counts = rows(py, visits.counts, env.action_count())?;
        values::make(
            py,
            "Visits",
            (counts, PyArray1::from_vec(py, visits.values), PyArray1::from_vec(py, visits.actions)),
        )
    }

    /// Forgets its trees, as you may want when the network has changed.
    fn clear(&mut self) {
        self.0.clear();
    }
}

fn ask(
    evaluate: &Bound<'_, PyAny>,
    leaves: &lautapelit_core::Environment,
    priors: &mut [f32],
    values: &mut [f32],
) -> PyResult<()> {
    let py = evaluate.py();
    let answer = evaluate.call1((planes(py, leaves, None, None)?, masks(py, leaves, None)?))?;
    let [their_priors, their_values]: [Bound<'_, PyAny>; 2] = answer
        .extract()
        .map_err(|_| PyTypeError::new_err("evaluate must return a pair, (priors, values)"))?;
    copy_floats("priors", &their_priors, [values.len(), priors.len() / values.len()], priors)?;
    copy_floats("values", &their_values, [values.len(), 1], values)
}

fn search_error(error: SearchError<PyErr>) -> PyErr {
    match error {
        SearchError::Evaluator(error) => error,
        SearchError::Memory(..) => PyMemoryError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

/// A player for one side of each game of an `Environment`, at one of `LEVELS` or `"random"`.
#[pyclass(module = "lautapelit")]
pub struct Opponent(lautapelit_learning::Opponent);

#[pymethods]
impl Opponent {
    #[new]
    #[pyo3(signature = (level, *, seed = None))]
    fn new(py: Python<'_>, level: &str, seed: Option<i128>) -> PyResult<Self> {
        let level = (level != "random")
            .then(|| level.parse())
            .transpose()
            .map_err(|error| value_error(format!("{error}, or random")))?;
        let mut computer = level.map(lautapelit_search::Computer::new);
        computer.iter_mut().for_each(|computer| computer.set_endgames(Some(endgames(None))));
        Ok(Self(lautapelit_learning::Opponent::new(computer, arguments::seed(py, seed)?)))
    }

    /// Acts for `sides` (0 for White, 1 for Black) until the other side is to act in every game. Call it after every step.
    ///
    /// It counts as one step and returns what `step` does, but the rewards are the other side's. Add them to that side's own.
    fn reply<'py>(
        &mut self,
        py: Python<'py>,
        env: &mut Environment,
        sides: &Bound<'py, PyAny>,
    ) -> PyResult<Step<'py>> {
        let sides = arrays::sides(sides, env.ends.len())?;
        let mut rewards = vec![0.0; sides.len()];
        interruptible(py, |stop| self.0.reply(&mut env.inner, &sides, &mut rewards, &mut env.ends, &stop))?
            .map_err(value_error)?;
        Ok(step_arrays(py, rewards, &env.ends))
    }
}
