//! What endgame tables tell a search.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use lautapelit_core::{AnyPosition, DrawClock, Move, Position, TableValue, Variant};

use super::analysis::Analysis;
use super::score::{Score, WIN};

/// Exact values of some positions, such as those that the `Prober` of `lautapelit-tables` reads from files.
pub trait Endgames: Debug + Send + Sync + RefUnwindSafe {
    /// The value of a position, if it is known. It is asked at most nodes of a search, so a miss should be quick.
    /// Finished positions are among them, and `None` will do for those.
    fn value(&self, position: &AnyPosition) -> Option<TableValue>;
}

/// What a win is worth if its length is not known, before the evaluation is added.
pub(crate) const UNMEASURED_WIN: i32 = Score::MAX_ESTIMATE / 2;

/// From a table, or from the end of the game.
pub(crate) fn value(endgames: &dyn Endgames, position: &AnyPosition) -> Option<TableValue> {
    endgames.value(position).or_else(|| TableValue::if_over(position))
}

/// The score, `ply` plies from the root, unless the table lacks the length. A win that a limit on moves could
/// spoil is not forced, and gets only a high estimate.
pub(crate) fn score(value: TableValue, variant: Variant, clock: DrawClock, ply: usize) -> Option<i32> {
    const LONGEST: u16 = 5_000;
    if value == TableValue::Draw {
        return Some(0);
    }
    let plies = value.plies()?.min(LONGEST);
    let at_end = if clock.may_run_out(variant, plies.into()) { Score::MAX_ESTIMATE } else { WIN };
    Some(value.verdict() as i32 * (at_end - ply as i32 - i32::from(plies)))
}

/// Plays a won or lost line on to the end of the game, as far as the tables show the way.
pub(crate) fn extend(found: &mut Analysis, root: AnyPosition, clock: DrawClock, endgames: &dyn Endgames) {
    let after = |(position, clock): (AnyPosition, DrawClock), m| {
        let next = position.play_unchecked(m);
        (next, clock.after(&position, m, &next))
    };
    let (mut position, mut clock) = found.line.iter().copied().fold((root, clock), after);
    let mut value = endgames.value(&position).filter(|_| found.score.is_decided());
    while let Some(TableValue::Win(Some(plies @ 1..)) | TableValue::Loss(Some(plies @ 1..))) = value
        && clock.draw(&position, 1).is_none()
    {
        let opposite =
            if value == Some(TableValue::Win(Some(plies))) { TableValue::Loss } else { TableValue::Win };
        value = Some(opposite(Some(plies - 1)));
        let leads_there = |&m: &Move| self::value(endgames, &position.play_unchecked(m)) == value;
        let Some(m) = position.legal_moves().find(leads_there) else { return };
        found.line.push(m);
        (position, clock) = after((position, clock), m);
    }
}
