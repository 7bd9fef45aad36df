//! The evaluation that needs no weights.

mod draughts;
pub mod goals;
mod morris;

use lautapelit_core::{Goal, Position};

use super::Evaluation;

/// A simple evaluation of both games: material first, then where the pieces stand. In giveaway it likes to have fewer
/// pieces, and in breakthrough a man near its crown.
///
/// Its values may change between releases.
///
/// ```
/// use lautapelit_core::Tammi;
/// use lautapelit_search::{Evaluation, StandardEvaluation};
///
/// let man_up: Tammi = "W:Wa1,c1:Bh8".parse()?;
/// assert!(StandardEvaluation::default().evaluate(&man_up) > 50);
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StandardEvaluation;

impl Evaluation for StandardEvaluation {
    #[inline]
    fn evaluate<P: Position>(&mut self, position: &P) -> i32 {
        let variant = position.variant();
        match (variant.morris(), variant.draughts().map(|rules| rules.goal())) {
            (Some(rules), _) => morris::evaluate(position, rules),
            (_, Some(Goal::Giveaway)) => goals::giveaway(position),
            (_, Some(Goal::Breakthrough)) => draughts::evaluate(position) + goals::race(position),
            _ => draughts::evaluate(position),
        }
    }
}
