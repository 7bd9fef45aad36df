//! Actions, masks and planes.

use std::collections::BTreeSet;

use lautapelit_core::{AnyPosition, Move, Plane, Position, Square, TurnBuilder, Violation};

use crate::{position, random_positions};

/// Tries every action at every step.
fn reach(turn: TurnBuilder<AnyPosition>, reached: &mut BTreeSet<Move>) {
    let mut mask = vec![true; turn.position().variant().board().action_count()];
    turn.write_mask(&mut mask).unwrap();
    reached.extend(turn.finished());
    for (action, allowed) in mask.into_iter().enumerate() {
        let mut next = turn;
        assert_eq!(next.act(action).is_ok(), allowed);
        if allowed {
            reach(next, reached);
        }
    }
}

#[test]
fn the_masks_lead_to_exactly_the_legal_moves() {
    // Two of these captures share their start and end.
    let forked = position("tammi", "W:We1:Bd2,d4,f2,f4,d6");
    for position in random_positions(1).step_by(3).chain([forked]) {
        let mut reached = BTreeSet::new();
        reach(TurnBuilder::new(position), &mut reached);
        assert_eq!(reached, position.legal_moves().collect(), "{position:?}");
    }
}

/// Each plane as its marked squares, or as its value if that is the same everywhere.
fn observe(variant: &str, text: &str, steps: &str) -> String {
    let mut turn = TurnBuilder::new(position(variant, text));
    for step in steps.split_whitespace() {
        turn.step(step.parse().unwrap()).unwrap();
    }
    let [count, size, _] = turn.position().variant().board().observation_shape();
    let mut planes = vec![99_u8; count * size * size];
    turn.write_planes(&mut planes).unwrap();
    let describe = |cells: &[u8]| {
        if cells.iter().all(|&cell| cell == cells[0]) {
            return cells[0].to_string();
        }
        let marked = (0..cells.len()).filter(|&cell| cells[cell] != 0);
        marked
            .map(|cell| Square::new((cell % size) as u8, (cell / size) as u8).unwrap().to_string())
            .collect()
    };
    planes.chunks(size * size).map(describe).collect::<Vec<_>>().join(" ")
}

#[test]
fn planes_show_a_capture_in_progress() {
    let after = |variant, steps| observe(variant, "W:Wb6,Kc1:Bc7,Ke7,g3", steps);
    let pieces = "b6 c1 g3c7 e7 0 0 0";
    assert_eq!(after("tammi", ""), format!("{pieces} 0 0 0 0"));
    assert_eq!(after("tammi", "b6"), format!("{pieces} b6 0 0 0"));
    assert_eq!(after("tammi", "b6 d8"), format!("{pieces} b6 d8 c7 d8"));
    assert_eq!(after("tammi", "b6 d8 h4"), format!("{pieces} b6 h4 c7e7 h4"));
    assert_eq!(after("tammi", "b6 d8 h4 e1"), format!("{pieces} b6 e1 g3c7e7 e1"));
    assert_eq!(after("brazilian", "b6 d8"), format!("{pieces} b6 d8 c7 0"));
}

#[test]
fn planes_show_hands_and_a_removal_in_progress() {
    let after = |steps| observe("lasker", "B:Wd2,g7:Ba1,a4,d7:H5,2", steps);
    let pieces = "a1a4d7 0 d2g7 0 2 5 1";
    assert_eq!(after("a7"), format!("{pieces} 0 a7 0 0"));
    assert_eq!(after("d7 a7"), format!("{pieces} d7 a7 0 0"));
    assert_eq!(after("d7 a7 d2"), format!("{pieces} d7 a7 d2 0"));
}

#[test]
fn wrong_sizes_are_refused() {
    let mut turn = TurnBuilder::new(position("international", "start"));
    let error = turn.write_mask(&mut [0.0_f32; 32]).unwrap_err();
    assert_eq!(error.to_string(), "the slice holds 32 values, and this board needs 50");
    assert!(turn.write_planes(&mut [0_u8; Plane::ALL.len() * 100 + 1]).is_err());
    for action in [50, 256, usize::MAX] {
        assert_eq!(turn.act(action).unwrap_err().violation(), Violation::OffBoard);
    }
}
