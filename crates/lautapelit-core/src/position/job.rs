//! Work that is compiled for each type of position.

use crate::Position;

/// Code to run on a position's fastest type; see [`AnyPosition::specialize`](crate::AnyPosition::specialize).
///
/// ```
/// use lautapelit_core::{AnyPosition, Job, Position};
///
/// struct CountReplies;
///
/// impl Job for CountReplies {
///     type Output = usize;
///
///     fn run<P: Position>(self, position: P) -> usize {
///         position.legal_moves().map(|m| position.play_unchecked(m).count_moves()).sum()
///     }
/// }
///
/// assert_eq!(AnyPosition::new("english".parse()?).specialize(CountReplies), 49);
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
pub trait Job {
    /// What the job returns.
    type Output;

    /// Does the job. It is compiled once for each of five presets, and once a board for all other variants.
    fn run<P: Position>(self, position: P) -> Self::Output;
}
