//! The private half of [`Position`](crate::Position): what the shared code needs from each game.

use core::ops::ControlFlow;

use crate::bits::Word;
use crate::text::WrittenMove;
use crate::{Color, Move, ParseErrorKind, Path, Square, SquareSet, Variant, Violation};

/// The bitboards of a position of either game, from the side of the player to move.
/// Morris keeps its counts of men above the 24 points, and has no kings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Raw<W = u64> {
    pub(crate) own: W,
    pub(crate) enemy: W,
    pub(crate) kings: W,
    pub(crate) turn: Color,
}

impl<W: Word> Raw<W> {
    #[inline(always)]
    pub(crate) fn new(turn: Color, white: W, black: W, kings: W) -> Self {
        match turn {
            Color::White => Self { own: white, enemy: black, kings, turn },
            Color::Black => Self { own: black, enemy: white, kings, turn },
        }
    }

    #[inline(always)]
    pub(crate) fn side(&self, color: Color) -> W {
        if color == self.turn { self.own } else { self.enemy }
    }

    /// The same position in words of another width.
    #[inline(always)]
    pub(crate) fn cast<V: Word>(self) -> Raw<V> {
        Raw {
            own: V::splat(self.own.into()),
            enemy: V::splat(self.enemy.into()),
            kings: V::splat(self.kings.into()),
            turn: self.turn,
        }
    }
}

/// How far some touched squares have come toward a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The turn goes on with one of these squares.
    Open(SquareSet),
    Done(Move),
}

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

    /// Does the job. It is compiled once for each preset, and once a board for house rules.
    fn run<P: crate::Position>(self, position: P) -> Self::Output;
}

/// Unnameable outside the crate, so it also seals `Position`.
pub trait Internal: Sized {
    /// The only variant that this type holds, if it is a preset's.
    #[doc(hidden)]
    const FIXED: Option<Variant>;

    #[doc(hidden)]
    fn raw(&self) -> Raw;

    /// `variant` must be one that this type holds.
    #[doc(hidden)]
    fn from_raw(variant: Variant, raw: Raw) -> Self;

    /// Runs `job` on the fastest type for this position.
    #[doc(hidden)]
    fn run_job<J: Job>(self, job: J) -> J::Output;

    /// Visits the moves that come after `last`, if that is quicker than starting over. Says if it did.
    #[doc(hidden)]
    fn resume_after(&self, _last: Move, _visit: &mut dyn FnMut(Move) -> ControlFlow<()>) -> bool {
        false
    }

    /// Judges the squares touched so far in a turn. The position must have a move.
    #[doc(hidden)]
    fn follow(&self, path: &[Square]) -> Result<Progress, Violation>;

    /// The path that a move is written by; for an illegal move, its best likeness.
    #[doc(hidden)]
    fn trace(&self, m: Move) -> Path;

    /// The rule that an illegal move of this board breaks. The position must have a move.
    #[doc(hidden)]
    fn violation(&self, m: Move) -> Violation;

    /// The legal move that a text means. The position must have a move.
    #[doc(hidden)]
    fn interpret(&self, written: &WrittenMove) -> Result<Move, ParseErrorKind>;
}
