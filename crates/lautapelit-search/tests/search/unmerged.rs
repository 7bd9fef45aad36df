use lautapelit_core::{AnyPosition, Backend, Position};
use lautapelit_fixtures::reference::Reference;
use lautapelit_fixtures::tables;
use lautapelit_search::{ParallelPerft, Shard};

fn in_shards(settings: &ParallelPerft, position: AnyPosition, depth: u32, count: u32) -> u128 {
    let shard = |number| settings.clone().unmerged(true).shard(Shard::new(number, count).unwrap());
    (1..=count).map(|number| shard(number).count(&position, depth).unwrap().nodes()).sum()
}

fn by_reference(position: &Reference, depth: u32) -> u128 {
    let below = |turn| position.count_orders(turn) as u128 * by_reference(&position.play(turn), depth - 1);
    if depth == 0 { 1 } else { position.turns().iter().map(below).sum() }
}

#[test]
fn no_setting_changes_a_count_full_of_rings() {
    let rings = [
        ("english", "W:WK2,K3,K30:B6,7,8,14,15,16,22,23,K32", 7),
        ("tammi", "B:Wa1,b2,b4,d2,d4,e1,f2,f4,g1,g3,h2:Ba7,b8,c5,c7,d6,d8,e5,e7,f8,g7,h8", 6),
        ("international", "B:WK2,K46,45:B1,7,8,17,18,27,28,30,K50", 5),
    ];
    for (variant, text, deepest) in rings {
        let position = AnyPosition::parse(variant.parse().unwrap(), text).unwrap();
        let merged = ParallelPerft::new().count(&position, deepest).unwrap().nodes();
        for depth in 0..=deepest {
            let expected = by_reference(&position.into(), depth);
            assert!(depth < deepest || expected > merged, "{position:?} has no ring");
            for backend in Backend::available() {
                for (hash_mib, bulk, shards) in [(0, true, 1), (0, false, 1), (1, true, 1), (1, true, 3)] {
                    let settings = ParallelPerft::new().backend(backend).hash_mib(hash_mib).bulk(bulk);
                    assert_eq!(
                        in_shards(&settings, position, depth, shards),
                        expected,
                        "{position:?}, {settings:?}"
                    );
                }
            }
        }
    }
}

fn match_the_published_rows(most_nodes: u128, settings: &[(ParallelPerft, u32)]) {
    for case in tables::unmerged() {
        for (depth, nodes) in case.counts().filter(|&(_, nodes)| nodes <= most_nodes) {
            for (settings, shards) in settings {
                let counted = in_shards(settings, case.position(), depth, *shards);
                assert_eq!(counted, nodes, "{} at depth {depth}, {settings:?}", case.position().variant());
            }
        }
    }
}

#[test]
fn the_published_rows_match() {
    match_the_published_rows(5_000_000, &[(ParallelPerft::new(), 1), (ParallelPerft::new().hash_mib(1), 2)]);
}

#[test]
#[ignore = "takes minutes: run it with --release"]
fn every_depth_of_the_published_rows_matches_on_every_back_end() {
    let hashed = |backend| (ParallelPerft::new().backend(backend).hash_mib(256), 2);
    match_the_published_rows(20_000_000_000, &Backend::available().map(hashed).collect::<Vec<_>>());
}
