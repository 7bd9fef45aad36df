//! Generation, counting and play, each on the preset's own type. Throughput is moves.

use std::hint::black_box;
use std::ops::ControlFlow;

use criterion::{Criterion, Throughput};
use lautapelit_benches::{Workload, quick};
use lautapelit_core::{AnyPosition, English, International, Myllari, Position, Preset, Setup, Tammi};

/// Times `work`, which must come to `expected` every time.
fn measure(
    criterion: &mut Criterion,
    kind: &str,
    workload: &Workload,
    expected: u64,
    work: impl Fn() -> usize,
) {
    let mut group = criterion.benchmark_group(kind);
    group.throughput(Throughput::Elements(expected));
    group.bench_function(&workload.name, |bencher| bencher.iter(|| assert_eq!(work() as u64, expected)));
}

fn generate(position: &impl Position) -> usize {
    let mut moves = 0;
    let _ = position.visit_moves(|m| {
        black_box(m);
        moves += 1;
        ControlFlow::<()>::Continue(())
    });
    moves
}

fn measure_all<P: Position>(criterion: &mut Criterion, workload: &Workload) {
    let typed = |position: AnyPosition| P::from_setup(&Setup::from(position)).expect("the workload's preset");
    let positions: Vec<P> = workload.positions().into_iter().map(typed).collect();
    let moves = workload.nodes(workload.spread + 1);
    measure(criterion, "generate", workload, moves, || black_box(&positions).iter().map(generate).sum());
    measure(criterion, "count", workload, moves, || black_box(&positions).iter().map(P::count_moves).sum());

    let plays: Vec<_> =
        positions.iter().flat_map(|&position| position.legal_moves().map(move |m| (position, m))).collect();
    // Checking where the moves lead would cost more than playing them, so it is done once, untimed.
    let replies: usize = plays.iter().map(|(position, m)| position.play_unchecked(*m).count_moves()).sum();
    assert_eq!(replies as u64, workload.nodes(workload.spread + 2));
    measure(criterion, "play-unchecked", workload, moves, || {
        let passes_turn =
            |(position, m): &&(P, _)| black_box(position.play_unchecked(*m)).turn() != position.turn();
        black_box(&plays).iter().filter(passes_turn).count()
    });
    measure(criterion, "play", workload, moves, || {
        black_box(&plays).iter().filter(|(position, m)| black_box(position.play(*m)).is_ok()).count()
    });
}

fn rules(criterion: &mut Criterion) {
    for workload in Workload::all() {
        let measure_all = match workload.preset {
            Preset::Tammi => measure_all::<Tammi>,
            Preset::English => measure_all::<English>,
            Preset::International => measure_all::<International>,
            Preset::Myllari => measure_all::<Myllari>,
            _ => measure_all::<AnyPosition>,
        };
        measure_all(criterion, &workload);
    }
}

fn main() {
    let mut criterion = quick().configure_from_args();
    rules(&mut criterion);
    criterion.final_summary();
}
