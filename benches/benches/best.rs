//! The best-move search: its speed, and how late it stops in the positions that are slowest to generate.

use std::time::{Duration, Instant};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lautapelit_benches::quick;
use lautapelit_core::{AnyPosition, Game, Preset};
use lautapelit_fixtures::tables;
use lautapelit_search::Search;

const NODES: u64 = 1_000_000;

/// The most by which a search may pass its time.
const GRACE: Duration = Duration::from_millis(50);

fn speed(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("best");
    group.throughput(Throughput::Elements(NODES));
    for preset in [Preset::Tammi, Preset::International, Preset::Myllari] {
        let (game, mut search) = (Game::new(AnyPosition::new(preset.variant())), Search::new().nodes(NODES));
        group.bench_function(preset.name(), |bencher| {
            bencher.iter(|| assert_eq!(search.run(&game).unwrap().nodes(), NODES));
        });
    }
}

fn punctuality(_: &mut Criterion) {
    // An unoptimised `cargo test --benches` is no place to judge speed.
    if cfg!(debug_assertions) {
        return;
    }
    let games = tables::traps().iter().map(|trap| Game::new(trap.position()));
    let lateness = games.filter(|game| game.outcome().is_none()).flat_map(|game| {
        [0, 1, 10, 50].map(Duration::from_millis).map(|time| {
            let started = Instant::now();
            Search::new().time(time).run(&game).unwrap();
            (started.elapsed().saturating_sub(time), game.position())
        })
    });
    let (late, position) = lateness.max_by_key(|&(late, _)| late).unwrap();
    println!("best/punctuality        at most {late:.1?} late, in {position}");
    assert!(late <= GRACE);
}

criterion_group!(name = benches; config = quick().measurement_time(Duration::from_secs(2)); targets = speed, punctuality);
criterion_main!(benches);
