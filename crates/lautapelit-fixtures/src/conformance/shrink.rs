//! Making a failing position smaller for as long as it fails.

use lautapelit_core::{AnyPosition, Color, Piece, Position, Setup};

use super::mismatch::Mismatch;

/// Pieces on the board count most, then kings, then men in hand.
pub(super) fn size(position: &AnyPosition) -> (usize, usize, u8) {
    let pieces = position.pieces(Color::White).len() + position.pieces(Color::Black).len();
    (pieces, position.kings().len(), position.in_hand(Color::White) + position.in_hand(Color::Black))
}

pub(super) fn shrink(
    mut failure: Mismatch,
    mut examine: impl FnMut(AnyPosition) -> Option<Mismatch>,
) -> Mismatch {
    loop {
        let near = simpler(Setup::from(failure.position));
        // Some pieces only matter in pairs, such as two that balance the lengths of rival captures.
        let further = near.iter().copied().flat_map(simpler);
        let candidates = near.iter().copied().chain(further);
        match candidates.filter_map(|setup| AnyPosition::from_setup(&setup).ok()).find_map(&mut examine) {
            Some(smaller) => failure = smaller,
            None => return failure,
        }
    }
}

/// Each set-up that one change makes smaller. Some are not valid.
fn simpler(setup: Setup) -> Vec<Setup> {
    let with_hand = |mut setup: Setup, color, change| {
        setup.set_in_hand(color, setup.in_hand(color).checked_add_signed(change)?);
        Some(setup)
    };
    let mut found = Vec::new();
    for square in setup.variant().board().squares() {
        let mut without = setup;
        let Some(piece) = without.remove(square) else { continue };
        found.push(without);
        if setup.variant().morris().is_some() {
            found.extend(with_hand(without, piece.color(), 1));
        } else if piece.is_king() && without.add(square, Piece::man(piece.color())).is_ok() {
            found.push(without);
        }
    }
    found.extend(Color::ALL.into_iter().filter_map(|color| with_hand(setup, color, -1)));
    found
}
