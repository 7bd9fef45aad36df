//! A move being entered by touching squares.

use lautapelit_core::{AnyPosition, IllegalMove, Move, Piece, Position, Setup, Square, TurnBuilder};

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

/// Where the moving piece stands, once there is one. A step that removes a man in morris leaves it where it is.
pub fn moving_square(turn: &Turn) -> Option<Square> {
    let is_removal =
        |square| turn.position().variant().morris().is_some() && turn.captures().contains(square);
    turn.steps().iter().copied().rfind(|&square| !is_removal(square))
}

/// The pieces as far as the move has come. Those that it has captured are still among them.
pub fn pieces_so_far(turn: &Turn) -> Setup {
    let (mut pieces, mover) = (Setup::from(turn.position()), turn.position().turn());
    if let Some((&first, now)) = turn.steps().first().zip(moving_square(turn)) {
        let piece = pieces.remove(first).unwrap_or(Piece::man(mover));
        // Under some rules a piece may land where its victim stood. The square is then free, so adding cannot fail.
        pieces.remove(now);
        let _ = pieces.add(now, if turn.crowns() { Piece::king(mover) } else { piece });
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_man_stays_in_his_mills_while_their_victims_are_removed() {
        let variant = "morris,removals=each".parse().unwrap();
        let mut turn = Turn::new(AnyPosition::parse(variant, "W:Wa1,a4,d7,g7:Bb4,d6:H5,7").unwrap());
        let [corner, victim] = ["a7", "d6"].map(|name| name.parse().unwrap());
        assert_eq!([turn.step(corner), turn.step(victim)], [Ok(None), Ok(None)]);
        let sides = [corner, victim].map(|square| pieces_so_far(&turn).piece_at(square).map(Piece::color));
        assert_eq!((moving_square(&turn), sides), (Some(corner), lautapelit_core::Color::ALL.map(Some)));
    }
}
