//! Taking games out of an environment and putting them in, as a tree search does.

use alloc::vec::Vec;

use super::stepping::StepOptions;
use crate::cpu::bits::Word;
use crate::{Color, Environment, EnvironmentError, Episode, Position, Square, accelerate};

impl Environment {
    /// Copies of some games, as an environment with the same start and choices.
    ///
    /// # Errors
    /// If there is no such game.
    #[inline]
    pub fn select(&self, games: &[usize]) -> Result<Self, EnvironmentError> {
        let episodes = games.iter().map(|&game| self.episode(game).cloned()).collect::<Result<_, _>>()?;
        Ok(self.holding(episodes, self.options))
    }

    /// Replaces some games by those of `other`, each as [`set`](Self::set) does.
    ///
    /// # Errors
    /// As for `set`, or if `other` does not have so many games. No game is then replaced.
    #[inline]
    pub fn set_all(&mut self, games: &[usize], other: &Self) -> Result<(), EnvironmentError> {
        EnvironmentError::check_length("games", other.episodes.len(), games.len())?;
        let admit = |(&game, episode): (&usize, &Episode)| {
            self.episode(game).and(self.check_variant(episode.position.variant()))?;
            self.options.admit(episode.clone())
        };
        let admitted: Vec<_> = games.iter().zip(&other.episodes).map(admit).collect::<Result<_, _>>()?;
        for (&game, episode) in games.iter().zip(admitted) {
            (self.pending[game], self.episodes[game]) = (episode.pending(), episode);
        }
        Ok(())
    }

    /// The games whose end the last [`step`](Self::step) reported, in order and as they ended, even if they have
    /// been reset since. The new environment resets none.
    #[inline]
    pub fn finished(&self) -> Self {
        let games = if self.options.auto_reset { &self.replaced } else { &self.episodes };
        let over = games.iter().filter(|episode| episode.end().is_some()).cloned().collect();
        self.holding(over, StepOptions { auto_reset: false, ..self.options })
    }

    /// Adds a game just as it is, with no forced step taken.
    ///
    /// # Errors
    /// If the variant is another, or if finished games are reset and this is one.
    #[inline]
    pub fn push(&mut self, episode: Episode) -> Result<(), EnvironmentError> {
        self.check_variant(episode.position.variant()).and(self.options.check_room_for(&episode))?;
        self.pending.push(episode.pending());
        self.episodes.push(episode);
        Ok(())
    }

    /// Takes all its games away.
    #[inline]
    pub fn clear(&mut self) {
        self.episodes.clear();
        self.pending.clear();
        self.replaced.clear();
    }

    /// The actions that an episode's mask would allow here.
    #[inline]
    pub fn actions(&self, episode: &Episode) -> impl ExactSizeIterator<Item = usize> + Clone + use<'_> {
        let (turn, mut left) = (episode.turn(), episode.open.next);
        (0..left.count_ones()).map(move |_| {
            let bit = left.lowest_index();
            left &= left - 1;
            self.view.action_of(turn, bit)
        })
    }

    /// The action by which a side touches a square of the real board, if the board has it.
    #[inline]
    pub fn action(&self, side: Color, square: Square) -> Option<usize> {
        Some(self.view.action_of(side, self.variant().board().bit_of(square)?))
    }

    /// What an episode becomes here after some actions. It is not reset if they end it.
    ///
    /// ```
    /// use lautapelit_core::{Environment, Myllari};
    ///
    /// let environment = Environment::builder(Myllari::new()).build(0)?;
    /// let later = environment.after(environment.start(), &[0, 1])?;
    /// assert_eq!((later.plies(), environment.actions(&later).len()), (2, 22));
    /// # Ok::<(), lautapelit_core::EnvironmentError>(())
    /// ```
    ///
    /// # Errors
    /// If the variant is another, or a mask does not allow its action. The error calls it game 0.
    #[inline]
    pub fn after(&self, episode: &Episode, actions: &[usize]) -> Result<Episode, EnvironmentError> {
        self.check_variant(episode.position.variant())?;
        let mut episode = episode.clone();
        inline_into!(accelerate, {
            for &action in actions {
                let bit = self.view.bit_of(episode.turn(), action).map(u32::from);
                let bit = bit.filter(|&bit| episode.open.next.has(bit));
                self.options.advance(
                    &mut episode,
                    Some(bit.ok_or(EnvironmentError::IllegalAction { game: 0, action })?),
                );
            }
            Ok(episode)
        })
    }

    #[inline]
    fn holding(&self, episodes: Vec<Episode>, options: StepOptions) -> Self {
        let pending = episodes.iter().map(Episode::pending).collect();
        Self {
            start: self.start.clone(),
            episodes,
            pending,
            replaced: Vec::new(),
            options,
            view: self.view.clone(),
        }
    }
}
