//! Many games that each take one action at a time, for learning and Monte Carlo search.

pub mod builder;
pub mod episode;
pub mod error;
mod history;
mod parts;
mod stepping;
#[cfg(feature = "serde")]
mod stored;
mod view;

use alloc::vec::Vec;
use core::fmt;

use self::episode::Pending;
use self::stepping::{STAY, StepOptions};
use self::view::View;
use crate::cpu::bits::Word;
use crate::{Backend, Color, End, EnvironmentError, Episode, Position, Variant};

/// Many games of one variant, which each take one action at a time, under every draw rule.
///
/// Its actions, masks and planes are those of a [`TurnBuilder`](crate::TurnBuilder): an action touches one
/// square, and the same side acts until its move is whole. It writes into the caller's slices, game after game.
/// It needs the feature `alloc`.
///
/// ```
/// use lautapelit_core::{Environment, Tammi};
///
/// let mut environment = Environment::builder(Tammi::new()).mover_view(true).skip_forced(true).build(2)?;
/// let (mut planes, mut masks) = ([0.0_f32; 2 * 11 * 8 * 8], [false; 2 * 32]);
/// let (mut rewards, mut ends) = ([0.0; 2], [None; 2]);
/// while ends[0].is_none() {
///     environment.write_planes(&mut planes)?;
///     environment.write_masks(&mut masks)?;
///     let first_allowed = |mask: &[bool]| mask.iter().position(|&allowed| allowed).unwrap();
///     let actions: Vec<usize> = masks.chunks(32).map(first_allowed).collect();
///     environment.step(&actions, &mut rewards, &mut ends)?;
/// }
/// # Ok::<(), lautapelit_core::EnvironmentError>(())
/// ```
#[derive(Clone)]
pub struct Environment {
    start: Episode,
    episodes: Vec<Episode>,
    /// One for each episode.
    pending: Vec<Pending>,
    /// The episodes that the last step ended and reset.
    replaced: Vec<Episode>,
    options: StepOptions,
    view: View,
}

impl Environment {
    /// The rules of its games. Their board tells the sizes of [masks](crate::Board::action_count) and
    /// [planes](crate::Board::observation_shape).
    pub fn variant(&self) -> Variant {
        self.start.position().variant()
    }

    /// Tells whether a game of this variant can be one of its own.
    ///
    /// # Errors
    /// If the variant is another.
    #[inline]
    pub fn check_variant(&self, found: Variant) -> Result<(), EnvironmentError> {
        let expected = self.variant();
        if found == expected { Ok(()) } else { Err(EnvironmentError::WrongVariant { expected, found }) }
    }

    /// The back end that it runs on.
    pub fn backend(&self) -> Backend {
        self.view.backend
    }

    /// Its games, which tell their positions and whose turn it is.
    pub fn episodes(&self) -> &[Episode] {
        &self.episodes
    }

    /// What a game is when it has been reset.
    pub fn start(&self) -> &Episode {
        &self.start
    }

    /// Starts every game again.
    #[inline]
    pub fn reset(&mut self) {
        self.episodes.iter_mut().for_each(|episode| episode.restart(&self.start));
        self.pending.fill(self.start.pending());
        self.replaced.clear();
    }

    /// Replaces one game by a position, a `&Game` or an [`Episode`], and takes its forced steps if those are
    /// skipped. When it is reset, it goes back to the [`start`](Self::start).
    ///
    /// # Errors
    /// If there is no such game, if the variant is another, or if finished games are reset and this is one.
    pub fn set(&mut self, game: usize, episode: impl Into<Episode>) -> Result<(), EnvironmentError> {
        let episode: Episode = episode.into();
        self.check_variant(episode.position.variant()).and(self.episode(game))?;
        self.episodes[game] = self.options.admit(episode)?;
        self.pending[game] = self.episodes[game].pending();
        Ok(())
    }

    /// Takes one action in each game. The actions may be of any integer type, and −1 leaves a game as it is.
    ///
    /// A game's reward is for the side that took this action: 1 if it has now won, −1 if it has lost, and
    /// otherwise 0. The other side's is the opposite. Its end is `None` while it goes on.
    ///
    /// If finished games are reset, the masks and planes that follow an end are the new game's. If they are not,
    /// such a game reports its end at every later step, with a reward of 0.
    ///
    /// # Errors
    /// If a slice does not have one value for each game, or if a mask does not allow its game's action. No game
    /// has then moved.
    pub fn step<A: Copy + TryInto<i64>>(
        &mut self,
        actions: &[A],
        rewards: &mut [f32],
        ends: &mut [Option<End>],
    ) -> Result<(), EnvironmentError> {
        for (slice, length) in [("actions", actions.len()), ("rewards", rewards.len()), ("ends", ends.len())]
        {
            EnvironmentError::check_length(slice, length, self.episodes.len())?;
        }
        let last = self.variant().board().action_count() - 1;
        for (game, (pending, &action)) in self.pending.iter_mut().zip(actions).enumerate() {
            let number = action.try_into().unwrap_or(i64::MAX);
            let action = usize::try_from(number).unwrap_or(usize::MAX);
            pending.action_bit = match self.view.bit_of(pending.turn, action) {
                Some(bit) if pending.next.has(bit.into()) => bit,
                _ if pending.next == 0 || number == -1 => STAY,
                Some(_) => return Err(EnvironmentError::IllegalAction { game, action }),
                None => return Err(EnvironmentError::NoSuchAction { game, last }),
            };
        }
        self.replaced.clear();
        self.options.step(
            &self.start,
            (&mut self.episodes, &mut self.pending),
            &mut self.replaced,
            rewards,
            ends,
        );
        Ok(())
    }

    /// Writes each game's [mask](crate::TurnBuilder::write_mask), as `bool`, `u8`, `f32` or the like.
    ///
    /// # Errors
    /// If the slice's length is not that of so many masks.
    pub fn write_masks<T: From<bool>>(&self, masks: &mut [T]) -> Result<(), EnvironmentError> {
        self.check_room("masks", masks.len(), self.variant().board().action_count())?;
        self.view.write_masks(&self.pending, masks);
        Ok(())
    }

    /// Writes each game's [planes](crate::TurnBuilder::write_planes), as `u8`, `f32` or the like.
    ///
    /// # Errors
    /// If the slice's length is not that of so many observations.
    pub fn write_planes<T: From<u8>>(&self, planes: &mut [T]) -> Result<(), EnvironmentError> {
        self.check_room("planes", planes.len(), self.variant().board().observation_shape().iter().product())?;
        self.view.write_planes(&self.episodes, planes);
        Ok(())
    }

    /// As [`write_planes`](Self::write_planes), but each game's "own" pieces are those of its side in `sides`, whoever is
    /// to act. The mover's view turns the board for that side.
    ///
    /// # Errors
    /// If a slice does not have room for just these games.
    pub fn write_planes_for<T: From<u8>>(
        &self,
        sides: &[Color],
        planes: &mut [T],
    ) -> Result<(), EnvironmentError> {
        let each = self.variant().board().observation_shape().iter().product();
        self.check_room("sides", sides.len(), 1).and(self.check_room("planes", planes.len(), each))?;
        for ((episode, &side), planes) in self.episodes.iter().zip(sides).zip(planes.chunks_mut(each)) {
            self.view.write_planes(&[episode.seen_by(side)], planes);
        }
        Ok(())
    }

    #[inline]
    fn episode(&self, game: usize) -> Result<&Episode, EnvironmentError> {
        self.episodes.get(game).ok_or(EnvironmentError::NoSuchGame { game, games: self.episodes.len() })
    }

    fn check_room(&self, slice: &'static str, length: usize, each: usize) -> Result<(), EnvironmentError> {
        EnvironmentError::check_length(slice, length, self.episodes.len().saturating_mul(each))
    }
}

/// Their games, starts and choices are the same, but for the back end.
impl PartialEq for Environment {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self.options, self.view.is_movers) == (other.options, other.view.is_movers)
            && (&self.start, &self.episodes) == (&other.start, &other.episodes)
    }
}

impl Eq for Environment {}

impl fmt::Debug for Environment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.episodes).finish()
    }
}
