//! Ending a count early.

use std::sync::atomic::{AtomicBool, Ordering};

use lautapelit_core::{AnyPosition, Perft, Position};

use crate::error::RunError;

/// About so many leaves are counted between two looks at the flag.
const PIECE: u128 = 200_000_000;

/// Few moves in one position, as when a capture is due, say little about the positions below it.
const LEAST_WIDTH: usize = 12;

pub(super) fn look(stop: Option<&AtomicBool>) -> Result<(), RunError> {
    if stop.is_some_and(|stop| stop.load(Ordering::Relaxed)) { Err(RunError::Stopped) } else { Ok(()) }
}

/// The core's perft cannot be stopped, so it is given the tree in pieces. `width` is the most moves seen above.
pub(super) fn count_in_pieces(
    perft: &mut Perft,
    position: AnyPosition,
    depth: u32,
    width: usize,
    stop: &AtomicBool,
) -> Result<u128, RunError> {
    look(Some(stop))?;
    let width = position.count_moves().max(width).max(LEAST_WIDTH);
    if (width as u128).saturating_pow(depth) <= PIECE {
        return Ok(perft.count(&position, depth)?);
    }
    position
        .legal_moves()
        .map(|m| count_in_pieces(perft, position.play_unchecked(m), depth - 1, width, stop))
        .sum()
}
