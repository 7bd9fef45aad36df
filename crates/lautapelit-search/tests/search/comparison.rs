use std::convert::Infallible;

use lautapelit_core::{AnyPosition, Move, Position, Setup, Tammi};
use lautapelit_search::{CompareError, Difference, Disagreement, ParallelPerft};

type Lines = Vec<(String, u128)>;

fn position(variant: &str, text: &str) -> AnyPosition {
    AnyPosition::parse(variant.parse().unwrap(), text).unwrap()
}

/// A generator that plays moves by `play`, and writes each as some lines.
fn divide(
    play: impl Fn(AnyPosition, Move) -> AnyPosition + Copy,
    write: impl Fn(AnyPosition, Move) -> Vec<String> + Copy,
    position: AnyPosition,
    depth: u32,
) -> Lines {
    let below = |m| match depth {
        1 => 1,
        _ => divide(play, write, play(position, m), depth - 1).iter().map(|line| line.1).sum(),
    };
    position
        .legal_moves()
        .flat_map(|m| write(position, m).into_iter().map(move |text| (text, below(m))))
        .collect()
}

fn play(position: AnyPosition, m: Move) -> AnyPosition {
    position.play_unchecked(m)
}

fn notate(position: AnyPosition, m: Move) -> Vec<String> {
    vec![position.notate(m).to_string()]
}

fn ends(_: AnyPosition, m: Move) -> Vec<String> {
    vec![format!("{}-{}", m.from().unwrap(), m.to())]
}

fn difference(
    settings: ParallelPerft,
    start: AnyPosition,
    depth: u32,
    other: impl Fn(AnyPosition, u32) -> Lines,
) -> Option<Difference> {
    let comparison =
        settings.compare(&start, depth, |position, depth| Ok::<_, Infallible>(other(position, depth)));
    comparison.unwrap().difference().cloned()
}

#[test]
fn a_right_generator_agrees_in_any_notation() {
    let with_victims = |_, m: Move| {
        let squares = [m.from().unwrap(), m.to()].into_iter().chain(m.captures());
        vec![squares.map(|square| square.to_string()).collect::<Vec<_>>().join("x")]
    };
    // Two captures lead from d2 to d6, and leave different replies.
    let start = position("czech", "W:Wd2,a1:Bc3,e3,c5,e5,g7,h6,b8");
    for write in [notate, ends, with_victims] {
        let backward = |position, depth| divide(play, write, position, depth).into_iter().rev().collect();
        assert_eq!(
            difference(ParallelPerft::new(), start, 4, |position, depth| divide(
                play, write, position, depth
            )),
            None
        );
        assert_eq!(difference(ParallelPerft::new(), start, 4, backward), None);
    }
    let mill = position("myllari", "W:Wa1,a4:Bd2,d3:H7,7");
    assert_eq!(
        difference(ParallelPerft::new(), mill, 2, |position, depth| divide(play, notate, position, depth)),
        None
    );
}

#[test]
fn a_wrong_rule_is_followed_to_a_position_that_shows_it() {
    let forward_only =
        |at: AnyPosition, depth| divide(play, notate, position("czech", &at.to_string()), depth);
    let found = difference(ParallelPerft::new(), Tammi::new().into(), 6, forward_only).unwrap();
    let reached = found.line().iter().try_fold(Tammi::new(), |position, &m| position.play(m)).unwrap();
    assert_eq!((found.position(), found.line().len() as u32 + found.depth()), (reached.into(), 6));
    let Disagreement::Moves { missing, .. } = found.disagreement() else { panic!("{found}") };
    assert!(missing.iter().all(|m| m.is_capture()) && !missing.is_empty(), "{found}");
}

#[test]
fn a_move_that_is_played_wrongly_is_named() {
    let losing_new_kings = |position: AnyPosition, m: Move| {
        let mut next = Setup::from(position.play_unchecked(m));
        if m.crowns() {
            next.remove(m.to());
        }
        AnyPosition::from_setup(&next).unwrap()
    };
    let other = |position, depth| divide(losing_new_kings, notate, position, depth);
    let found = difference(ParallelPerft::new(), position("tammi", "B:Wa7:Bh6"), 4, other).unwrap();
    assert_eq!(found.to_string(), "in W:Wa7:Bg5 the other generator counts 0 for a7-b8 at depth 3, not 9");
}

#[test]
fn a_generator_that_lists_each_order_agrees_only_when_unmerged() {
    let each_order =
        |position: AnyPosition, m| vec![ends(position, m).remove(0); position.count_orders(m) as usize];
    let (ring, unmerged) = (position("english", "W:WK2:B6,7,14,15,K32"), ParallelPerft::new().unmerged(true));
    let other = |position, depth| divide(play, each_order, position, depth);
    assert_eq!(difference(unmerged.clone(), ring, 3, other), None);
    assert!(difference(ParallelPerft::new(), ring, 3, other).unwrap().to_string().ends_with("adds d8-d8"));

    let merging =
        difference(unmerged, ring, 1, |position, depth| divide(play, notate, position, depth)).unwrap();
    assert!(matches!(merging.disagreement(), Disagreement::Count { ours: 2, theirs: 1, .. }));
}

#[test]
fn the_generators_error_is_passed_on() {
    let failed = ParallelPerft::new().compare(&Tammi::new(), 1, |_, _| Err("no such file"));
    assert!(matches!(failed, Err(CompareError::Generator("no such file"))));
}

#[cfg(feature = "conformance")]
#[test]
fn a_rule_that_the_start_does_not_show_is_found_and_shrunk() {
    let faults = [
        ("tammi", "russian", 3, None),
        ("tammi", "tammi,crown-in-passing=no", 1, Some(3)),
        ("tammi", "tammi,men-capture-backward=no", 6, Some(3)),
        ("english", "english,flying-kings=yes", 2, Some(2)),
        ("international", "killer", 1, Some(2)),
        ("morris", "myllari", 2, Some(4)),
    ];
    for (right, wrong, depth, fewest) in faults {
        let other = |at: AnyPosition, depth| {
            Ok::<_, Infallible>(divide(play, notate, position(wrong, &at.to_string()), depth))
        };
        let comparison = ParallelPerft::new().compare_widely(right.parse().unwrap(), depth, other).unwrap();
        let pieces = |found: &Difference| lautapelit_fixtures::samples::size(found.position()).0;
        assert!(comparison.difference().map(pieces) <= fewest, "{wrong}: {comparison:?}");
        assert_eq!(comparison.difference().is_some(), fewest.is_some(), "{wrong}");
    }
}
