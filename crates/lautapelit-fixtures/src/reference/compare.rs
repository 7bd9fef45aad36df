//! Holding the library against the reference.

use lautapelit_core::{Move, Position};

use super::{Reference, Turn};

impl Turn {
    /// Whether one of the library's moves has this start, end, captures and crowning.
    pub fn is(&self, m: Move) -> bool {
        (self.from, self.to, self.crowns) == (m.from(), m.to(), m.crowns())
            && self.captures.len() == m.captures().len()
            && self.captures.iter().all(|&square| m.captures().contains(square))
    }
}

/// Checks the library in one position: its moves, their count, where each leads, and its outcome.
///
/// # Panics
/// If the reference differs.
pub fn assert_agrees<P: Position>(position: &P) {
    let reference = Reference::of(position);
    let mut turns = reference.turns();
    let verdict = if turns.is_empty() { reference.outcome() } else { None };
    let outcome = position.outcome().map(|outcome| (outcome.winner(), outcome.reason()));
    assert_eq!(position.count_moves(), turns.len(), "the count in {position:?}");
    assert_eq!(outcome, verdict, "the outcome of {position:?}");
    for m in position.legal_moves() {
        let found = turns.iter().position(|turn| turn.is(m));
        let turn = turns.swap_remove(found.unwrap_or_else(|| panic!("{m:?} is extra in {position:?}")));
        assert_eq!(
            Reference::of(&position.play_unchecked(m)),
            reference.play(&turn),
            "{m:?} in {position:?}"
        );
    }
    assert_eq!(turns, [], "moves are missing in {position:?}");
}
