use std::collections::HashSet;

use lautapelit_core::{AnyPosition, Backend, Position, Preset, Tammi};
use lautapelit_search::{RunError, UniquePerft};

#[test]
fn the_count_is_that_of_a_plain_set() {
    let position = |variant: &str, text| AnyPosition::parse(variant.parse().unwrap(), text).unwrap();
    let backends: Vec<_> = Backend::available().collect();
    let starts = Preset::ALL.iter().map(|preset| (AnyPosition::new(preset.variant()), 3));
    let others = [
        (position("tammi", "start"), 6),
        (position("english", "W:WK29:BK4"), 40),
        (position("tammi", "W:Wc3:Bd4"), 3),
    ];
    for (start, deepest) in starts.chain(others) {
        let mut ply = HashSet::from([start]);
        for depth in 0..=deepest {
            let turn = depth as usize;
            let settings = UniquePerft::new().threads(1 + turn % 3).backend(backends[turn % backends.len()]);
            assert_eq!(
                settings.count(&start, depth).unwrap(),
                ply.len() as u64,
                "{start:?} at depth {depth}"
            );
            ply = ply.iter().flat_map(|from| from.legal_moves().map(|m| from.play_unchecked(m))).collect();
        }
    }
}

#[test]
fn a_count_that_outgrows_its_memory_is_refused() {
    let small = UniquePerft::new().memory_mib(1);
    assert!(small.count(&Tammi::new(), 6).is_ok());
    let error = small.count(&Tammi::new(), 20).unwrap_err();
    assert!(matches!(error, RunError::TooManyPositions { depth: 7 | 8, available: 1, .. }), "{error}");
}

#[test]
fn limits_are_errors() {
    assert!(matches!(UniquePerft::new().count(&Tammi::new(), 129), Err(RunError::Depth(_))));
    assert!(matches!(UniquePerft::new().threads(0).count(&Tammi::new(), 0), Err(RunError::Threads(0))));
}
