//! The private half of [`Position`]: what the shared code needs from each game.

use core::ops::ControlFlow;

use crate::games::raw::Raw;
use crate::ground::square::Square;
use crate::ground::square_set::SquareSet;
use crate::position::Position;
use crate::position::job::Job;
use crate::position::text::error::ParseErrorKind;
use crate::position::text::moves::WrittenMove;
use crate::vocabulary::moves::Move;
use crate::vocabulary::path::MovePath;
use crate::vocabulary::variant::Variant;
use crate::vocabulary::violation::Violation;

/// Private to the crate, so that users can neither implement `Position` nor call these through it.
pub(crate) trait Sealed: Sized {
    /// The only variant that this type holds, if it is a preset's.
    const FIXED: Option<Variant> = None;

    fn raw(&self) -> Raw;

    /// `variant` must be one that this type holds.
    fn from_raw(variant: Variant, raw: Raw) -> Self;

    /// Runs `job` on the fastest type for this position.
    fn run_job<J: Job>(self, job: J) -> J::Output
    where
        Self: Position,
    {
        job.run(self)
    }

    /// Visits the moves that come after `last`, if that is quicker than starting over. Says if it did.
    fn resume_after(&self, _last: Move, _visit: &mut dyn FnMut(Move) -> ControlFlow<()>) -> bool {
        false
    }

    /// Judges the squares touched so far in a turn. The position must have a move.
    fn follow(&self, path: &[Square]) -> Result<Progress, Violation>;

    /// The path that a move is written by; for an illegal move, its best likeness.
    fn trace(&self, m: Move) -> MovePath;

    /// The rule that an illegal move of this board breaks. The position must have a move.
    fn violation(&self, m: Move) -> Violation;

    /// The legal move that a text means. The position must have a move.
    fn interpret(&self, written: &WrittenMove) -> Result<Move, ParseErrorKind>;
}

/// How far some touched squares have come toward a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The turn goes on with one of these squares.
    Open(SquareSet),
    Done(Move),
}
