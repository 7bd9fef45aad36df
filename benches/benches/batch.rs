//! Batches, perft and playouts on each back end that this CPU has.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lautapelit_benches::{Workload, quick};
use lautapelit_core::{Backend, Batch, Myllari, Perft, Position, Tammi};
use lautapelit_search::Playouts;

fn batches(criterion: &mut Criterion) {
    for workload in Workload::all() {
        let (positions, moves) = (workload.positions(), workload.nodes(workload.spread + 1));
        let mut group = criterion.benchmark_group(format!("batch/{}", workload.name));
        for backend in Backend::available() {
            let mut batch = Batch::with_backend(workload.preset.variant(), backend);
            let mut next = batch.clone();
            positions.iter().for_each(|&position| batch.push(position).unwrap());

            group.throughput(Throughput::Elements(moves));
            group.bench_function(format!("count/{backend}"), |bencher| {
                bencher.iter(|| assert_eq!(u64::from(batch.count_moves().iter().sum::<u32>()), moves));
            });
            group.bench_function(format!("successors/{backend}"), |bencher| {
                bencher.iter(|| {
                    next.clear();
                    assert_eq!(batch.successors(.., black_box(&mut next)).unwrap().count() as u64, moves);
                });
            });

            let (mut perft, leaves) = (Perft::new().backend(backend), workload.nodes(workload.depth));
            group.throughput(Throughput::Elements(leaves));
            group.bench_function(format!("perft/{backend}"), |bencher| {
                let mut count = |root| perft.count(&black_box(root), workload.depth).unwrap();
                bencher.iter(|| assert_eq!(workload.roots().map(&mut count).sum::<u128>(), leaves.into()));
            });
        }
    }
}

fn playouts(criterion: &mut Criterion) {
    playouts_from(Tammi::new(), criterion);
    playouts_from(Myllari::new(), criterion);
}

fn playouts_from(start: impl Position, criterion: &mut Criterion) {
    let play = |backend| Playouts::new().threads(1).backend(backend).run(&start, 4096).unwrap();
    let expected = play(Backend::SCALAR);
    let mut group = criterion.benchmark_group(format!("playouts/{}", start.variant()));
    group.throughput(Throughput::Elements(expected.plies()));
    for backend in Backend::available() {
        group.bench_function(backend.name(), |bencher| bencher.iter(|| assert_eq!(play(backend), expected)));
    }
}

criterion_group!(name = benches; config = quick(); targets = batches, playouts);
criterion_main!(benches);
