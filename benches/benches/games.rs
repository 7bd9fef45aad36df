//! A ply in short and long games, and the numbers that hash tables ask of a position.

#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use std::cell::LazyCell;
use std::hint::black_box;
use std::ops::ControlFlow;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lautapelit_core::{Game, International, Morris, Move, Position, Tammi};

/// A legal move that `wanted` accepts, picked by the position's key and the ply.
fn pick<P: Position>(position: P, ply: usize, wanted: impl Fn(Move) -> bool) -> Option<Move> {
    let moves: Vec<_> = position.legal_moves().filter(|&m| wanted(m)).collect();
    moves.get((position.key() >> 32).wrapping_add(ply as u64) as usize % moves.len().max(1)).copied()
}

/// Men that wander without closing a mill, through ever new positions.
fn quiet_game(plies: usize) -> Game<Morris> {
    let mut game = Game::new("W:Wa1,b4,c5,d2,e3:Ba7,d6,e4,f2,g4:H0,0".parse::<Morris>().unwrap());
    game.set_play_on(true);
    while game.moves().len() < plies {
        let position = game.position();
        let has_quiet_move = |position: Morris| {
            let stop =
                |m: Move| if m.is_capture() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
            position.visit_moves(stop).is_break()
        };
        let wanders = |m: Move| !m.is_capture() && has_quiet_move(position.play_unchecked(m));
        game.play(pick(position, game.moves().len(), wanders).unwrap()).unwrap();
    }
    game
}

/// The work a ply is the same at each length. What grows is the share of it that misses the cache.
fn plies(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("game/quiet-plies");
    for length in [1000, 10_000, 1_000_000] {
        let recorded = LazyCell::new(|| quiet_game(length));
        group.throughput(Throughput::Elements(length as u64));
        group.bench_function(length.to_string(), |bencher| {
            let (start, moves) = (recorded.start(), recorded.moves());
            bencher.iter(|| {
                let mut game = Game::new(start);
                game.set_play_on(true);
                moves.iter().for_each(|&m| game.play(m).unwrap());
                assert_eq!(game.clock().quiet_plies() as usize, length);
            });
        });
    }
}

fn numbers_of<P: Position>(criterion: &mut Criterion, start: P) {
    let next = |&(ply, position): &(usize, P)| {
        Some((ply + 1, pick(position, ply, |_| true).map_or(start, |m| position.play_unchecked(m))))
    };
    let positions: Vec<_> =
        std::iter::successors(Some((0, start)), next).map(|(_, p)| p).take(1000).collect();
    assert!(positions.iter().all(|position| position.canonical().pack() <= position.pack()));

    let mut group = criterion.benchmark_group(format!("numbers/{}", start.variant()));
    group.throughput(Throughput::Elements(positions.len() as u64));
    group.bench_function("pack", |b| b.iter(|| positions.iter().for_each(|p| _ = black_box(p.pack()))));
    group.bench_function("key", |b| b.iter(|| positions.iter().for_each(|p| _ = black_box(p.key()))));
    group.bench_function("canonical", |b| {
        b.iter(|| positions.iter().for_each(|p| _ = black_box(p.canonical())))
    });
}

fn numbers(criterion: &mut Criterion) {
    numbers_of(criterion, Tammi::new());
    numbers_of(criterion, International::new());
    numbers_of(criterion, Morris::new());
}

criterion_group!(name = benches; config = Criterion::default().sample_size(10); targets = plies, numbers);
criterion_main!(benches);
