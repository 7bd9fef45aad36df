//! Choosing a move from endgame tables alone.

use lautapelit_core::{AnyPosition, Game, Move, Position, TableValue};

use crate::endgames::{self, Endgames};
use crate::evaluation::noise::seeded;

/// The quickest win, the draw that leaves the opponent the most losing replies, or the slowest loss. The seed decides
/// among equals. It is `None` if the tables lack a move's value, or cannot show the way to a win.
pub fn choose(mut game: Game, endgames: &dyn Endgames, seed: u64) -> Option<Move> {
    let mut valued = Vec::new();
    // In a game that plays on past a limit, every quiet move would seem to draw.
    let is_past_draw = game.clock().plies_left(game.position().variant()) == Some(0);
    for m in game.position().legal_moves() {
        game.play(m).ok()?;
        // The tables do not know that a move may draw at once, by repetition or by a limit on moves.
        let drawn = !is_past_draw && game.outcome().is_some_and(|outcome| outcome.winner().is_none());
        let value = if drawn { TableValue::Draw } else { endgames::value(endgames, &game.position())? };
        valued.push((m, value, (!drawn).then(|| game.position())));
        game.undo();
    }
    let best = valued.iter().map(|(_, value, _)| value.verdict()).min()?;
    valued.retain(|(_, value, _)| value.verdict() == best);
    let merits = valued.into_iter().map(|(m, value, after)| {
        let merit = match value {
            TableValue::Loss(plies) => -i64::from(plies?),
            TableValue::Win(plies) => plies?.into(),
            TableValue::Draw => after.map_or(0, |after| mistakes(&after, endgames)),
        };
        let luck = after.map_or(0, |after| seeded(after.key(), seed));
        Some((merit, luck, m))
    });
    Some(merits.collect::<Option<Vec<_>>>()?.into_iter().max()?.2)
}

/// The moves that lose.
fn mistakes(position: &AnyPosition, endgames: &dyn Endgames) -> i64 {
    let loses = |&m: &Move| {
        matches!(endgames::value(endgames, &position.play_unchecked(m)), Some(TableValue::Win(_)))
    };
    position.legal_moves().filter(loses).count() as i64
}
