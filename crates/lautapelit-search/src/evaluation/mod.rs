//! Static evaluation: scoring a position without looking ahead.

pub mod evaluator;
pub mod noise;
pub mod patterns;
pub mod standard;

use lautapelit_core::Position;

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
    /// get one value: `self` is mutable for caches and buffers. An exact search limits it to
    /// [`Score::MAX_ESTIMATE`](crate::Score::MAX_ESTIMATE) either way, and a selective one to 50 men.
    fn evaluate<P: Position>(&mut self, position: &P) -> i32;
}

impl<E: Evaluation> Evaluation for &mut E {
    #[inline]
    fn evaluate<P: Position>(&mut self, position: &P) -> i32 {
        (**self).evaluate(position)
    }
}
