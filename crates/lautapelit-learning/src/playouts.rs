//! Random games from those of an environment.

use std::convert::Infallible;

use lautapelit_core::{AnyPosition, Color, Environment, Episode, Position};
use lautapelit_search::Playouts;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use crate::{Evaluator, OWN_GAMES, Random, turn_of};

/// Plays a random game from each episode on the vector kernels, and gives its result for the side that acts: 1, 0 or −1.
///
/// A half-made move is finished at random, and a finished episode has its own result. As in [`Playouts`], the draws that
/// need a history are not played, and a game that is not over after `max_plies` is a draw. The work is done as the results
/// are taken.
///
/// # Panics
/// If the episodes are not all of one variant.
pub fn playouts<'a>(
    mut episodes: impl Iterator<Item = &'a Episode>,
    max_plies: u32,
    seed: u64,
) -> impl Iterator<Item = i8> {
    const AT_ONCE: usize = 2048;
    let mut random = Random::seed_from_u64(seed);
    let next_round = move || {
        let round = Vec::from_iter(episodes.by_ref().take(AT_ONCE));
        let starts = Vec::from_iter(round.iter().map(|episode| with_whole_move(episode, &mut random)));
        let winners = Playouts::new().seed(random.next_u64()).max_plies(max_plies).winners(&starts);
        let results = round.iter().zip(winners.expect(OWN_GAMES)).map(|(episode, winner)| {
            let played = |winner: Color| if winner == episode.turn() { 1 } else { -1 };
            episode.end().map_or(winner.map_or(0, played), |end| end.reward(episode.turn()) as i8)
        });
        (!round.is_empty()).then(|| Vec::from_iter(results))
    };
    std::iter::from_fn(next_round).flatten()
}

fn with_whole_move(episode: &Episode, random: &mut Random) -> AnyPosition {
    let position = episode.position();
    if episode.picked().or(episode.landed()).is_none() {
        return position;
    }
    let mut turn = turn_of(episode);
    while let Some(square) = turn.next_steps().iter().choose(random) {
        _ = turn.step(square);
    }
    turn.finished().map_or(position, |m| position.play_unchecked(m))
}

/// The [`Evaluator`] that knows nothing: equal priors, and the result of one of the [`playouts`].
#[derive(Clone, Debug)]
pub struct RandomPlayouts(Random);

impl RandomPlayouts {
    /// The seed chooses the games.
    pub fn new(seed: u64) -> Self {
        Self(Random::seed_from_u64(seed))
    }
}

impl Evaluator for RandomPlayouts {
    type Error = Infallible;

    fn evaluate(
        &mut self,
        leaves: &Environment,
        priors: &mut [f32],
        values: &mut [f32],
    ) -> Result<(), Infallible> {
        const MAX_PLIES: u32 = 200;
        priors.fill(1.0);
        let results = playouts(leaves.episodes().iter(), MAX_PLIES, self.0.next_u64());
        values.iter_mut().zip(results).for_each(|(value, result)| *value = result.into());
        Ok(())
    }
}
