//! The choices that an environment is made with.

use alloc::vec::Vec;

use super::stepping::StepOptions;
use super::view::View;
use crate::{Backend, Environment, EnvironmentError, Episode, Position};

/// The choices for an [`Environment`].
///
/// ```
/// use lautapelit_core::{Environment, Myllari};
///
/// let environment = Environment::builder(Myllari::new()).mover_view(true).ply_limit(200).build(64)?;
/// assert_eq!(environment.episodes().len(), 64);
/// # Ok::<(), lautapelit_core::EnvironmentError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct EnvironmentBuilder {
    start: Episode,
    backend: Backend,
    mover_view: bool,
    options: StepOptions,
}

impl Environment {
    /// Begins an environment whose games start from a position, or from a `&Game`.
    pub fn builder(start: impl Into<Episode>) -> EnvironmentBuilder {
        let options = StepOptions { skip_forced: false, auto_reset: true, ply_limit: None };
        EnvironmentBuilder { start: start.into(), backend: Backend::best(), mover_view: false, options }
    }
}

impl EnvironmentBuilder {
    /// Shows every position as if White were to move. Black's planes, masks and actions are then those of the
    /// [colour-swapped](crate::Symmetry::COLOR_SWAP) position. It is off by default.
    pub const fn mover_view(mut self, on: bool) -> Self {
        self.mover_view = on;
        self
    }

    /// Takes by itself each step that is the only legal one, for either side. It is off by default.
    ///
    /// After 1,000 such steps in a row it stops, and shows a mask with one action.
    pub const fn skip_forced(mut self, on: bool) -> Self {
        self.options.skip_forced = on;
        self
    }

    /// Starts a game again in the step that ends it. It is on by default.
    ///
    /// Without it, a finished game stays as it is, with an empty mask, and its action is ignored.
    pub const fn auto_reset(mut self, on: bool) -> Self {
        self.options.auto_reset = on;
        self
    }

    /// Cuts a game short once it has so many [plies](Episode::plies), unless the last of them ended it. There is
    /// no limit by default, so a variant whose games can go on for ever, as Frisian ones can, needs one.
    pub const fn ply_limit(mut self, plies: u32) -> Self {
        self.options.ply_limit = Some(plies);
        self
    }

    /// The back end, in place of the fastest. All give the same results.
    pub const fn backend(mut self, backend: Backend) -> Self {
        self.backend = backend;
        self
    }

    /// An environment of so many games, all at the start.
    ///
    /// # Errors
    /// If finished games are reset and the start is one, or if the memory is refused.
    #[inline]
    pub fn build(&self, games: usize) -> Result<Environment, EnvironmentError> {
        let start = self.options.admit(self.start.clone())?;
        let view = View::new(start.position().variant().board(), self.backend, self.mover_view);
        Ok(Environment {
            episodes: copies(&start, games)?,
            pending: copies(&start.pending(), games)?,
            replaced: Vec::new(),
            start,
            options: self.options,
            view,
        })
    }
}

fn copies<T: Clone>(value: &T, games: usize) -> Result<Vec<T>, EnvironmentError> {
    let mut copies = Vec::new();
    copies.try_reserve_exact(games).map_err(|_| EnvironmentError::TooManyGames(games))?;
    copies.resize(games, value.clone());
    Ok(copies)
}
