//! A computer player that takes one side in each game of an environment.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use lautapelit_core::{
    Color, End, Environment, EnvironmentError, Episode, Game, Move, MovePath, Position, Square,
};
use lautapelit_search::Computer;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use crate::{OWN_GAMES, Random};

/// Answers a learner's moves in an [`Environment`].
///
/// It follows each game to know its repetitions, so let it [`reply`](Self::reply) after every step.
#[derive(Debug)]
pub struct Opponent {
    computer: Option<Computer>,
    random: Random,
    games: Vec<Option<Followed>>,
}

#[derive(Debug)]
struct Followed {
    game: Game,
    /// The episode's plies when it was first seen.
    first_ply: u32,
    seed: u64,
    /// The move that the opponent is making.
    plan: Option<MovePath>,
}

impl Opponent {
    /// With no computer, it plays uniformly random moves.
    pub fn new(computer: Option<Computer>, seed: u64) -> Self {
        Self { computer, random: Random::seed_from_u64(seed), games: Vec::new() }
    }

    /// Acts for its side of each game until the other side is to act. Once `stop` is set, it moves without thinking.
    ///
    /// All that counts as one [`step`](Environment::step), but the rewards are the other side's.
    ///
    /// # Errors
    /// If a slice does not have one value for each game.
    pub fn reply(
        &mut self,
        environment: &mut Environment,
        sides: &[Color],
        rewards: &mut [f32],
        ends: &mut [Option<End>],
        stop: &Arc<AtomicBool>,
    ) -> Result<(), EnvironmentError> {
        // A step that moves no game checks the lengths.
        environment.step(&vec![-1; sides.len()], rewards, ends)?;
        self.games.resize_with(sides.len(), || None);
        let act = |(game, &side)| self.act(environment, game, side, stop);
        let last_actions = Vec::from_iter(sides.iter().enumerate().map(act));
        environment.step(&last_actions, rewards, ends)?;
        for (game, &side) in sides.iter().enumerate().filter(|&(game, _)| last_actions[game] >= 0) {
            rewards[game] = ends[game].map_or(0.0, |end| end.reward(!side));
            // It may have the first move of the game that has started again.
            self.act(environment, game, side, stop);
        }
        Ok(())
    }

    /// Takes its actions in one game. One that would end the game is given instead, or else −1.
    fn act(
        &mut self,
        environment: &mut Environment,
        game: usize,
        side: Color,
        stop: &Arc<AtomicBool>,
    ) -> i64 {
        loop {
            let episode = &environment.episodes()[game];
            let last = self.games[game].take().and_then(|followed| followed.catch_up(episode));
            let followed = self.games[game]
                .insert(last.unwrap_or_else(|| Followed::new(episode, self.random.next_u64())));
            if episode.turn() != side || episode.end().is_some() {
                return -1;
            }
            let square = followed.next_step(episode, |game, seed| match &mut self.computer {
                Some(computer) => computer.choose(game, seed, Arc::clone(stop)).ok(),
                None => game.position().legal_moves().choose(&mut self.random),
            });
            let Some(action) = square.and_then(|square| environment.action(side, square)) else { return -1 };
            let after = environment.after(episode, &[action]).expect(OWN_GAMES);
            if after.end().is_some() {
                return action as i64;
            }
            environment.set(game, after).expect(OWN_GAMES);
        }
    }
}

impl Followed {
    fn new(episode: &Episode, seed: u64) -> Self {
        Self { game: Game::new(episode.position()), first_ply: episode.plies(), seed, plan: None }
    }

    /// Plays the move that the episode has had since, and any forced ones after it. Another game gives `None`.
    fn catch_up(mut self, episode: &Episode) -> Option<Self> {
        let behind =
            episode.plies().checked_sub(self.first_ply)?.checked_sub(self.game.moves().len() as u32)?;
        let (from, goal) = (self.game.position(), episode.position());
        if behind == 0 {
            return (from == goal).then_some(self);
        }
        let line = |first: Move| {
            let (mut moves, mut position) = (vec![first], from.play_unchecked(first));
            while moves.len() < behind as usize {
                let forced = position.nth_move(0).filter(|_| position.nth_move(1).is_none())?;
                position = position.play_unchecked(forced);
                moves.push(forced);
            }
            (position == goal).then_some(moves)
        };
        from.legal_moves().find_map(line)?.into_iter().try_for_each(|m| self.game.play(m)).ok()?;
        Some(Self { plan: None, ..self })
    }

    fn next_step(
        &mut self,
        episode: &Episode,
        choose: impl FnOnce(&Game, u64) -> Option<Move>,
    ) -> Option<Square> {
        self.plan = self.plan.or_else(|| choose(&self.game, self.seed).map(|m| episode.position().path(m)));
        let planned = self.plan.and_then(|path| path.get(episode.steps().len()).copied());
        // Someone else may have begun another move.
        planned.filter(|&square| episode.next_steps().contains(square)).or(episode.next_steps().iter().next())
    }
}
