//! The engine's evaluation of any variant.

use lautapelit_core::{Goal, Position};

use crate::best::evaluation::blur::Blur;
use crate::best::evaluation::{Evaluation, StandardEvaluation, goals};
use crate::best::score::DECIDED;
use crate::fitted::weights::Weights;

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub weights: Option<&'a Weights>,
    pub blur: Option<Blur>,
}

impl Judge<'_> {
    #[inline(never)]
    pub fn evaluate<P: Position>(&self, position: &P) -> i32 {
        let is_race = position.variant().draughts().is_some_and(|rules| rules.goal() == Goal::Breakthrough);
        let score = match self.weights {
            Some(weights) => weights.evaluate(position) + if is_race { goals::race(position) } else { 0 },
            None => StandardEvaluation.evaluate(position),
        };
        (score + self.blur.map_or(0, |blur| blur.of(position))).clamp(-DECIDED, DECIDED)
    }
}
