//! Examples with exact answers, from endgame tables.

use std::sync::Arc;

use lautapelit_core::{
    AnyPosition, Environment, Game, Material, MaterialIndex, Move, Position, Square, TableValue, TurnBuilder,
    Variant, Verdict,
};
use lautapelit_search::GameValue;
use lautapelit_tables::{Plan, TableError, Tables};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::{along, empty, symmetry};
use crate::{OWN_GAMES, Random, turn_of};

/// Positions with their values under the variant's draw rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolvedBatch {
    /// One game for each example, with no past.
    pub games: Environment,
    /// For the side that acts.
    pub values: Vec<TableValue>,
    /// A mask for each game, of the actions that can keep its result.
    pub best: Vec<bool>,
}

/// Why no examples could be drawn from the tables.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SampleError {
    /// A table is missing or cannot be read.
    #[error(transparent)]
    Table(#[from] TableError),
    /// There is no table to draw from.
    #[error("the folder has no tables of {0}")]
    NoTables(Variant),
    /// The positions that were drawn were all finished, or not settled.
    #[error("the tables have no positions to play whose value is settled")]
    NothingSettled,
}

/// Draws positions from the tables, each with the same chance. It passes over finished ones, and any whose value or best
/// moves under the draw rules cannot be settled.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TableExamples {
    /// Shows each position under a random symmetry. Otherwise White is to move.
    pub symmetries: bool,
    /// Shows each position before a random step of a best move. Otherwise its turn has not begun.
    pub mid_turn: bool,
    tables: Arc<Tables>,
    classes: Vec<MaterialIndex>,
    rules: Environment,
    random: Random,
}

impl TableExamples {
    /// It draws from every ending of at most so many pieces, or else from every table of the variant in the folder. Its
    /// switches are off, and `mover_view` is as in an environment.
    ///
    /// # Errors
    /// If a table is missing.
    pub fn new(
        tables: Arc<Tables>,
        variant: Variant,
        pieces: Option<u32>,
        mover_view: bool,
        seed: u64,
    ) -> Result<Self, SampleError> {
        let mut classes = tables.classes(variant)?;
        if let Some(pieces) = pieces {
            let wanted = Plan::pieces(variant, pieces)?.classes().to_vec();
            let is_missing = |class: &&Material| classes.binary_search(class).is_err();
            wanted.iter().find(is_missing).map(|&class| tables.summary(variant, class)).transpose()?;
            classes = wanted;
        }
        let classes =
            Vec::from_iter(classes.into_iter().flat_map(|class| MaterialIndex::new(variant, class)));
        if classes.is_empty() {
            return Err(SampleError::NoTables(variant));
        }
        let (rules, random) = (empty(variant, mover_view), Random::seed_from_u64(seed));
        Ok(Self { symmetries: false, mid_turn: false, tables, classes, rules, random })
    }

    /// A batch with no examples, to be [added](Self::add_to) to.
    pub fn batch(&self) -> SolvedBatch {
        SolvedBatch { games: self.rules.clone(), values: Vec::new(), best: Vec::new() }
    }

    /// Draws one more example.
    ///
    /// # Errors
    /// If a table is missing or damaged.
    ///
    /// # Panics
    /// If the batch is of another variant.
    pub fn add_to(&mut self, batch: &mut SolvedBatch) -> Result<(), SampleError> {
        const MOST_TRIES: usize = 1000;
        let found = (0..MOST_TRIES).find_map(|_| self.draw().transpose());
        let (position, value, best) = found.ok_or(SampleError::NothingSettled)??;
        let path = position.path(best[0]);
        let steps = along(&self.rules, position, &path).into_iter();
        let shown = steps.take(if self.mid_turn { path.len() } else { 1 }).choose(&mut self.random);
        let (episode, _) = shown.expect("a move has a step");

        let (turn, row) = (turn_of(&episode), batch.best.len());
        batch.best.resize(row + position.variant().board().action_count(), false);
        for square in turn.next_steps().iter().filter(|&square| can_make(turn, square, &best)) {
            batch.best[row + self.rules.action(position.turn(), square).expect(OWN_GAMES)] = true;
        }
        batch.games.push(episode).expect(OWN_GAMES);
        batch.values.push(value);
        Ok(())
    }

    /// A position, its value and the moves that keep its result. The first is a random one of those that keep its length too.
    fn draw(&mut self) -> Result<Option<(AnyPosition, TableValue, Vec<Move>)>, TableError> {
        let class = self.classes.choose_weighted(&mut self.random, |class| u128::from(class.len())).ok();
        let Some(position) = class.and_then(|class| class.position(self.random.random_range(0..class.len())))
        else {
            return Ok(None);
        };
        let position = position.transform(symmetry(position.variant(), self.symmetries, &mut self.random));
        let values = self.tables.values(&Game::new(position))?;
        let Some(value) = values.position.settled() else { return Ok(None) };
        let (verdict, mut best) = (value.verdict(), Vec::new());
        let equals = values.moves.iter().take_while(|(_, own)| *own == values.position).count();
        for (m, own) in values.moves {
            match own.settled() {
                Some(own) => best.extend((own.verdict() == verdict).then_some(m)),
                None if verdict == Verdict::Win && own < GameValue::Settled(TableValue::Draw) => (),
                None => return Ok(None),
            }
        }
        Ok((equals > 0).then(|| {
            best.swap(0, self.random.random_range(0..equals));
            (position, value, best)
        }))
    }
}

/// Whether a step can lead to one of the moves.
fn can_make(mut turn: TurnBuilder<AnyPosition>, square: Square, moves: &[Move]) -> bool {
    match turn.step(square) {
        Ok(None) => turn.next_steps().iter().any(|next| can_make(turn, next, moves)),
        made => made.ok().flatten().is_some_and(|m| moves.contains(&m)),
    }
}
