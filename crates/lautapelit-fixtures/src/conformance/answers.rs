//! Pairing a generator's texts with the reference's moves.

use lautapelit_core::{AnyPosition, Position, Square, Variant};

use super::mismatch::Fault;
use crate::reference::{Reference, Turn};

pub(super) fn judge_moves(position: AnyPosition, mut texts: Vec<String>, allow_paths: bool) -> Option<Fault> {
    let (variant, reference) = (position.variant(), Reference::from(position));
    let all = reference.turns();
    let mut turns = all.clone();
    let read = |text: &str| squares(variant, text);
    let has_ends = |path: &Vec<Square>, turn: &Turn| {
        variant.draughts().is_some() && turn.from.is_some_and(|from| *path == [from, turn.to])
    };
    let listed: Vec<_> = texts.iter().filter_map(|text| read(text)).collect();
    // Full paths go first: one move's start and end may be another's full path.
    cancel_pairs(&mut texts, &mut turns, read, |path, turn| turn.paths.contains(path));
    cancel_pairs(&mut texts, &mut turns, read, has_ends);
    if allow_paths {
        // A move has used up the first of its paths to be listed, or any one if only its ends were.
        let mut further = Vec::new();
        for turn in &all {
            let used = listed.iter().find(|path| turn.paths.contains(path)).unwrap_or(&turn.paths[0]);
            further.extend(turn.paths.iter().filter(|&path| path != used).map(|path| (turn, path)));
        }
        cancel_pairs(&mut texts, &mut further, read, |path, &(_, other)| path == other);
        cancel_pairs(&mut texts, &mut further, read, |path, (turn, _)| has_ends(path, turn));
    }
    fault(turns.iter().map(|turn| reference.notate(turn).swap_remove(0)).collect(), texts)
}

pub(super) fn judge_successors(
    position: AnyPosition,
    mut texts: Vec<String>,
    allow_paths: bool,
) -> Option<Fault> {
    let reference = Reference::from(position);
    let turns = reference.turns();
    let mut successors: Vec<_> = turns.iter().map(|turn| reference.play(turn)).collect();
    let read = |text: &str| Some(Reference::from(AnyPosition::parse(position.variant(), text).ok()?));
    cancel_pairs(&mut texts, &mut successors, read, Reference::eq);
    if allow_paths {
        let further = turns.iter().flat_map(|turn| vec![reference.play(turn); turn.paths.len() - 1]);
        cancel_pairs(&mut texts, &mut further.collect(), read, Reference::eq);
    }
    fault(successors.iter().map(Reference::to_string).collect(), texts)
}

pub(super) fn judge_count(position: AnyPosition, found: usize, allow_paths: bool) -> Option<Fault> {
    let reference = Reference::from(position);
    let turns = reference.turns();
    let orders = turns.iter().map(|turn| reference.count_orders(turn)).sum();
    let paths = turns.iter().map(|turn| turn.paths.len()).sum();
    let right = found == turns.len() || allow_paths && [orders, paths].contains(&found);
    (!right).then_some(Fault::Count { found, expected: turns.len() })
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
