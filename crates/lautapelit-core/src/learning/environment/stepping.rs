//! What happens to an episode between two of the caller's actions.

use alloc::vec::Vec;

use super::episode::Pending;
use crate::cpu::bits::Word;
use crate::cpu::prefetch;
use crate::{End, EnvironmentError, Episode, accelerate};

/// How many games ahead their memory is asked for.
const AHEAD: usize = 8;

/// With the draws off, both sides can be forced round a circle for ever.
const MOST_SKIPPED: u32 = 1000;

/// In place of a bit, it leaves the game as it is.
pub(super) const STAY: u8 = u8::MAX;

/// The builder's choices that decide it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct StepOptions {
    pub skip_forced: bool,
    pub auto_reset: bool,
    pub ply_limit: Option<u32>,
}

impl StepOptions {
    /// An episode, brought to its first action.
    #[inline]
    pub fn admit(self, mut episode: Episode) -> Result<Episode, EnvironmentError> {
        self.advance(&mut episode, None);
        self.check_room_for(&episode).map(|()| episode)
    }

    #[inline]
    pub fn check_room_for(self, episode: &Episode) -> Result<(), EnvironmentError> {
        episode
            .end()
            .filter(|_| self.auto_reset)
            .map_or(Ok(()), |end| Err(EnvironmentError::AlreadyOver(end)))
    }

    /// Takes each pending action in its episode, and notes what may follow.
    #[inline]
    pub fn step(
        self,
        start: &Episode,
        (episodes, pending): (&mut [Episode], &mut [Pending]),
        replaced: &mut Vec<Episode>,
        rewards: &mut [f32],
        ends: &mut [Option<End>],
    ) {
        inline_into!(accelerate, {
            for (game, (pending, (reward, end))) in
                pending.iter_mut().zip(rewards.iter_mut().zip(ends)).enumerate()
            {
                let later = episodes.as_ptr().wrapping_add(game + 2 * AHEAD).cast::<u8>();
                (0..size_of::<Episode>()).step_by(64).for_each(|line| prefetch(later.wrapping_add(line)));
                episodes.get(game + AHEAD).inspect(|soon| soon.prefetch());

                (*reward, *end) = self.act(&mut episodes[game], pending.action_bit, start, replaced);
                *pending = episodes[game].pending();
            }
        });
    }

    #[inline(always)]
    fn act(
        self,
        episode: &mut Episode,
        bit: u8,
        start: &Episode,
        replaced: &mut Vec<Episode>,
    ) -> (f32, Option<End>) {
        if bit == STAY {
            return (0.0, episode.end());
        }
        let actor = episode.turn();
        self.advance(episode, Some(bit.into()));
        let Some(end) = episode.end() else { return (0.0, None) };
        if self.auto_reset {
            replaced.push(episode.clone());
            episode.restart(start);
        }
        (end.reward(actor), Some(end))
    }

    /// Takes `step`, if there is one, and then the forced steps.
    #[inline(always)]
    pub fn advance(self, episode: &mut Episode, mut step: Option<u32>) {
        for _ in 0..=MOST_SKIPPED {
            if let Some(bit) = step {
                episode.step(bit);
            }
            if self.ply_limit.is_some_and(|limit| episode.plies() >= limit) && episode.end().is_none() {
                episode.finish(End::PlyLimit);
            }
            if !(self.skip_forced && episode.open.next.is_power_of_two()) {
                return;
            }
            step = Some(episode.open.next.lowest_index());
        }
    }
}
