//! Any evaluation as one type, so that the search is not compiled again for each.

use std::sync::Arc;

use lautapelit_core::{AnyPosition, Goal, Position, Variant};

use super::Evaluation;
use super::patterns::network::Hidden;
use super::patterns::weights::Weights;
use super::standard::{StandardEvaluation, goals};

pub enum Evaluator<'a> {
    Standard,
    Patterns(Arc<Weights>, Box<Hidden>),
    Custom(Box<dyn FnMut(&AnyPosition) -> i32 + 'a>),
}

impl<'a> Evaluator<'a> {
    pub fn trained(weights: Arc<Weights>) -> Self {
        Self::Patterns(weights, Box::default())
    }

    pub fn custom(mut evaluation: impl Evaluation + 'a) -> Self {
        Self::Custom(Box::new(move |position| evaluation.evaluate(position)))
    }

    #[inline(always)]
    pub fn evaluate<P: Position>(&mut self, position: &P) -> i32 {
        // Only the 10×10 board has weights that know of the race.
        let races =
            |variant: Variant| variant.draughts().is_some_and(|rules| rules.goal() == Goal::Breakthrough);
        match self {
            Self::Patterns(weights, hidden) => {
                let is_race = races(position.variant()) && !races(weights.variant());
                weights.evaluate_after(hidden, position) + if is_race { goals::race(position) } else { 0 }
            }
            Self::Standard => standard(position),
            Self::Custom(evaluate) => evaluate(&(*position).into()),
        }
    }
}

/// Out of line, so that the patterns do not pay for its registers.
#[inline(never)]
fn standard<P: Position>(position: &P) -> i32 {
    StandardEvaluation.evaluate(position)
}
