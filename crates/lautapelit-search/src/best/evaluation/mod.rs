//! Judging a position without looking ahead.

pub mod blur;
mod draughts;
pub mod goals;
mod morris;

use lautapelit_core::{Goal, Position};

/// A guess at who stands better, which the search asks for where it stops looking ahead.
///
/// ```
/// use lautapelit_core::{Game, Position, Tammi};
/// use lautapelit_search::{Evaluation, Score, Search};
///
/// struct Material;
///
/// impl Evaluation for Material {
///     fn evaluate<P: Position>(&mut self, position: &P) -> i32 {
///         let pieces = |color| position.pieces(color).len() as i32;
///         100 * (pieces(position.turn()) - pieces(!position.turn()))
///     }
/// }
///
/// let analysis = Search::with_evaluation(Material).depth(4).run(&Game::new(Tammi::new()))?;
/// assert_eq!(analysis.score(), Score::EVEN);
/// # Ok::<(), lautapelit_core::GameOver>(())
/// ```
pub trait Evaluation {
    /// How much better the side to move stands, in hundredths of a man.
    ///
    /// The game is not over in `position`, and no capture is compulsory. One position must always
    /// get one value: `self` is mutable for caches and buffers. A value beyond [`Score::MAX_ESTIMATE`](crate::Score::MAX_ESTIMATE), either way,
    /// counts as that.
    fn evaluate<P: Position>(&mut self, position: &P) -> i32;
}

impl<E: Evaluation> Evaluation for &mut E {
    #[inline]
    fn evaluate<P: Position>(&mut self, position: &P) -> i32 {
        (**self).evaluate(position)
    }
}

impl<E: Evaluation> Evaluation for Box<E> {
    #[inline]
    fn evaluate<P: Position>(&mut self, position: &P) -> i32 {
        (**self).evaluate(position)
    }
}

/// The built-in evaluation of both games: material first, then where the pieces stand. In giveaway it likes
/// to have fewer pieces, and in breakthrough a man near its crown.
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
