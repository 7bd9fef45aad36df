//! Counting the move sequences of a given length.

use core::ops::ControlFlow;

use crate::{Move, Position};

/// The deepest perft that is accepted.
pub const MAX_PERFT_DEPTH: u32 = 128;

/// A depth past [`MAX_PERFT_DEPTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("depth {0} is past the limit of {MAX_PERFT_DEPTH}")]
pub struct DepthError(u32);

/// The number of move sequences of exactly `depth` plies.
///
/// # Errors
/// If the depth is past [`MAX_PERFT_DEPTH`].
pub fn perft<P: Position>(position: &P, depth: u32) -> Result<u128, DepthError> {
    if depth > MAX_PERFT_DEPTH {
        return Err(DepthError(depth));
    }
    Ok(walk(position, depth))
}

/// Each legal move with the perft below it. At depth 0 there are none.
///
/// # Errors
/// If the depth is past [`MAX_PERFT_DEPTH`].
pub fn divide<P: Position>(
    position: &P,
    depth: u32,
) -> Result<impl Iterator<Item = (Move, u128)> + use<P>, DepthError> {
    if depth > MAX_PERFT_DEPTH {
        return Err(DepthError(depth));
    }
    let position = *position;
    let moves = position.legal_moves().filter(move |_| depth > 0);
    Ok(moves.map(move |m| (m, walk(&position.play_unchecked(m), depth - 1))))
}

fn walk<P: Position>(position: &P, depth: u32) -> u128 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u128,
        _ => {
            let mut nodes = 0;
            let _ = position.visit_moves(|m| {
                nodes += walk(&position.play_unchecked(m), depth - 1);
                ControlFlow::<()>::Continue(())
            });
            nodes
        }
    }
}
