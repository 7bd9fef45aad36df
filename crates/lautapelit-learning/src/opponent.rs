//! A computer player that takes one side in each game of an environment.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use lautapelit_core::{
    Color, End, Environment, EnvironmentError, Episode, Game, Move, MovePath, Position, Square,
};
use lautapelit_search::Computer;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use crate::Random;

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

    /// Acts for its side of each game until the other side is to act, and gives the ends of the games that are over or that
    /// it has ended. Once `stop` is set, it moves without thinking.
    ///
    /// # Errors
    /// If there is not one side for each game.
    pub fn reply(
        &mut self,
        environment: &mut Environment,
        sides: &[Color],
        stop: &Arc<AtomicBool>,
    ) -> Result<Vec<Option<End>>, EnvironmentError> {
        let count = environment.episodes().len();
        let (mut actions, mut rewards, mut ends) =
            (vec![-1; sides.len()], vec![0.0; count], vec![None; count]);
        let (mut first_ends, mut halted) = (ends.clone(), vec![false; count]);
        self.games.resize_with(count, || None);
        loop {
            environment.step(&actions, &mut rewards, &mut ends)?;
            for (index, episode) in environment.episodes().iter().enumerate() {
                // A game that it ends twice needs no other player, and would be reset for ever.
                halted[index] |= episode.end().or(first_ends[index].and(ends[index])).is_some();
                first_ends[index] = first_ends[index].or(ends[index]);
                let last = self.games[index].take().and_then(|followed| followed.catch_up(episode));
                let followed = self.games[index]
                    .insert(last.unwrap_or_else(|| Followed::new(episode, self.random.next_u64())));
                actions[index] = -1;
                if episode.turn() == sides[index] && !halted[index] {
                    let square = followed.next_step(episode, |game, seed| match &mut self.computer {
                        Some(computer) => computer.choose(game, seed, Arc::clone(stop)).ok(),
                        None => game.position().legal_moves().choose(&mut self.random),
                    });
                    let action = square.and_then(|square| environment.action(sides[index], square));
                    actions[index] = action.map_or(-1, |action| action as i64);
                }
            }
            if actions.iter().all(|&action| action < 0) {
                return Ok(first_ends);
            }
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
