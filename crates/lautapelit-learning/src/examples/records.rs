//! Examples from played games.

use std::collections::VecDeque;

use lautapelit_core::{Environment, EnvironmentError, Episode, Position, Variant};
use lautapelit_records::{GameResult, Item, Record};
use rand::SeedableRng;

use super::{along, empty, symmetry};
use crate::{OWN_GAMES, Random};

/// Positions with what was played in them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayedBatch {
    /// One game for each example, with no past.
    pub games: Environment,
    /// The action that was played.
    pub actions: Vec<usize>,
    /// The game's result for the side that acts: 1, 0, −1, or NaN if it has none.
    pub results: Vec<f32>,
}

/// Turns records into batches, with an example for each action of their main lines. It holds only those not yet taken.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RecordExamples {
    /// Leaves out each action that is the only legal one.
    pub skip_forced: bool,
    /// Shows each move under a random symmetry.
    pub symmetries: bool,
    /// Takes the games that have no result too.
    pub keep_unfinished: bool,
    rules: Environment,
    random: Random,
    waiting: VecDeque<(Episode, usize, f32)>,
}

impl RecordExamples {
    /// It has no examples yet, and its switches are off. `mover_view` is as in an environment.
    pub fn new(variant: Variant, mover_view: bool, seed: u64) -> Self {
        let (rules, random) = (empty(variant, mover_view), Random::seed_from_u64(seed));
        Self {
            skip_forced: false,
            symmetries: false,
            keep_unfinished: false,
            rules,
            random,
            waiting: VecDeque::new(),
        }
    }

    /// Adds a game's examples.
    ///
    /// # Errors
    /// If it is of another variant.
    pub fn add(&mut self, record: &Record) -> Result<(), EnvironmentError> {
        self.rules.check_variant(record.variant())?;
        let result = |side| match record.result() {
            GameResult::Win(winner) if winner == side => 1.0,
            GameResult::Win(_) => -1.0,
            GameResult::Draw => 0.0,
            _ => f32::NAN,
        };
        for step in record.walk().filter(|step| step.depth() == 0) {
            let (position, result) = (step.position(), result(step.position().turn()));
            if let Item::Move(m) = step.item()
                && (self.keep_unfinished || !result.is_nan())
            {
                let symmetry = symmetry(record.variant(), self.symmetries, &mut self.random);
                let (position, m) = (position.transform(symmetry), m.transform(symmetry));
                let steps = along(&self.rules, position, &position.path(m)).into_iter();
                let steps = steps.filter(|(episode, _)| !self.skip_forced || episode.next_steps().len() > 1);
                self.waiting.extend(steps.map(|(episode, action)| (episode, action, result)));
            }
        }
        Ok(())
    }

    /// The examples that have not been taken.
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// The oldest examples, up to so many.
    pub fn take(&mut self, most: usize) -> PlayedBatch {
        let mut batch = PlayedBatch { games: self.rules.clone(), actions: Vec::new(), results: Vec::new() };
        for (episode, action, result) in self.waiting.drain(..most.min(self.waiting.len())) {
            batch.games.push(episode).expect(OWN_GAMES);
            batch.actions.push(action);
            batch.results.push(result);
        }
        batch
    }
}
