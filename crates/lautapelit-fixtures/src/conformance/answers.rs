//! Pairing a generator's texts with the reference's moves.

use lautapelit_core::{AnyPosition, Position, Square, Variant};

use super::mismatch::Fault;
use crate::reference::grid::Reference;

pub(super) fn judge_moves(position: AnyPosition, mut texts: Vec<String>) -> Option<Fault> {
    let (variant, reference) = (position.variant(), Reference::from(position));
    let mut turns = reference.turns();
    let read = |text: &str| squares(variant, text);
    // Full paths go first: one move's start and end may be another's full path.
    cancel_pairs(&mut texts, &mut turns, read, |path, turn| turn.paths.contains(path));
    if variant.draughts().is_some() {
        cancel_pairs(&mut texts, &mut turns, read, |path, turn| {
            turn.from.is_some_and(|from| *path == [from, turn.to])
        });
    }
    fault(turns.iter().map(|turn| reference.notate(turn).swap_remove(0)).collect(), texts)
}

pub(super) fn judge_successors(position: AnyPosition, mut texts: Vec<String>) -> Option<Fault> {
    let reference = Reference::from(position);
    let mut successors: Vec<_> = reference.turns().iter().map(|turn| reference.play(turn)).collect();
    let read = |text: &str| Some(Reference::from(AnyPosition::parse(position.variant(), text).ok()?));
    cancel_pairs(&mut texts, &mut successors, read, Reference::eq);
    fault(successors.iter().map(Reference::to_string).collect(), texts)
}

/// Removes each text that means one of `expected`, and what it means.
fn cancel_pairs<Read, Expected>(
    texts: &mut Vec<String>,
    expected: &mut Vec<Expected>,
    read: impl Fn(&str) -> Option<Read>,
    means: impl Fn(&Read, &Expected) -> bool,
) {
    texts.retain(|text| {
        let found = read(text).and_then(|read| expected.iter().position(|item| means(&read, item)));
        found.map(|index| expected.remove(index)).is_none()
    });
}

fn squares(variant: Variant, text: &str) -> Option<Vec<Square>> {
    text.split(['-', 'x', 'X', ':']).map(|name| variant.parse_square(name).ok()).collect()
}

fn fault(missing: Vec<String>, extra: Vec<String>) -> Option<Fault> {
    (!missing.is_empty() || !extra.is_empty()).then_some(Fault::List { missing, extra })
}
