//! A move being entered by touching squares.

use lautapelit_core::{AnyPosition, IllegalMove, Move, Position, Square, TurnBuilder};

/// A move being made.
pub type Turn = TurnBuilder<AnyPosition>;

/// What the next touch is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Placing a man.
    Place,
    /// Placing a man, or picking up a piece.
    PlaceOrPick,
    /// Picking up a piece.
    Pick,
    /// Picking up a piece that must capture.
    PickCapturer,
    /// Moving the piece that was picked up.
    Land,
    /// The next jump of a capture.
    JumpOn,
    /// Removing a man after a mill.
    Remove,
}

impl Stage {
    /// How far a turn has come.
    pub fn of(turn: &Turn) -> Self {
        let (position, next) = (turn.position(), turn.next_steps());
        let own = next & position.pieces(position.turn());
        let is_draughts = position.variant().draughts().is_some();
        match turn.steps().len() {
            0 if own.is_empty() => Self::Place,
            0 if own != next => Self::PlaceOrPick,
            0 if is_draughts && position.legal_moves().all(Move::is_capture) => Self::PickCapturer,
            0 => Self::Pick,
            _ if !is_draughts && !(next & position.pieces(!position.turn())).is_empty() => Self::Remove,
            1 => Self::Land,
            _ => Self::JumpOn,
        }
    }
}

/// Takes a step. While a piece is only picked up, touching it puts it down and touching another swaps.
///
/// # Errors
/// If the step breaks a rule. The turn then stays as it was.
pub fn touch(turn: &mut Turn, square: Square) -> Result<Option<Move>, IllegalMove> {
    let position = turn.position();
    if Stage::of(turn) == Stage::Land && position.pieces(position.turn()).contains(square) {
        let mut fresh = Turn::new(position);
        if turn.steps() != [square] {
            fresh.step(square)?;
        }
        *turn = fresh;
        return Ok(None);
    }
    turn.step(square)
}
