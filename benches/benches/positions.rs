//! Positions to and from numbers, and the moves of chosen pieces, over the shuffled positions of random games.

use std::hint::black_box;
use std::iter::successors;
use std::ops::ControlFlow;
use std::time::Instant;

use fastrand::Rng;
use lautapelit_core::{
    AnyPosition, International, Move, Myllari, Position, Setup, SquareSet, Tammi, UnpackError,
};

const POSITIONS: usize = 20_000;

/// Prints the best of some runs over the inputs.
fn measure<I, O>(name: &str, inputs: &[I], work: impl Fn(&I) -> O) {
    let run = |_| {
        let began = Instant::now();
        inputs.iter().for_each(|input| _ = black_box(&work(input)));
        began.elapsed()
    };
    let best = (0..50).map(run).min().unwrap();
    println!("  {name:24} {:5.1} ns", best.as_secs_f64() * 1e9 / inputs.len() as f64);
}

fn consume(m: Move) -> ControlFlow<()> {
    black_box(m);
    ControlFlow::Continue(())
}

fn measure_all<P: Position>(start: P, unpack: impl Fn(u128) -> Result<P, UnpackError>) {
    let (variant, mut random) = (start.variant(), Rng::with_seed(1));
    let next = |position: &P| {
        let m = random.choice(position.legal_moves());
        Some(m.map_or(start, |m| position.play_unchecked(m)))
    };
    let mut positions: Vec<P> = successors(Some(start), next).take(POSITIONS).collect();
    random.shuffle(&mut positions);
    println!("{variant}");

    measure("pack", &positions, P::pack);
    measure("key", &positions, P::key);
    measure("canonical", &positions, P::canonical);
    let packed: Vec<u128> = positions.iter().map(P::pack).collect();
    measure("unpack", &packed, |&packed| unpack(packed).unwrap());
    measure("unpack, as any variant", &packed, |&packed| AnyPosition::unpack(variant, packed).unwrap());
    let bitboards: Vec<[u64; 3]> = positions.iter().map(P::bitboards).collect();
    measure("from bitboards", &bitboards, |&bitboards| {
        P::from_setup(&Setup::from_bitboards(start.variant(), bitboards).unwrap()).ok()
    });

    let one_piece = |&position: &P| {
        let piece = SquareSet::from_iter(random.choice(position.pieces(position.turn())));
        (position, piece.on(variant.board()))
    };
    let chosen: Vec<(P, SquareSet)> = positions.iter().map(one_piece).collect();
    measure("a piece's moves", &chosen, |(position, piece)| position.visit_moves_from(*piece, consume));
    measure("the same, by filtering", &chosen, |(position, piece)| {
        position.visit_moves(|m| match m.from() {
            Some(from) if piece.contains(from) => consume(m),
            _ => ControlFlow::Continue(()),
        })
    });
}

fn main() {
    if std::env::args().any(|argument| argument == "--bench") {
        measure_all(Tammi::new(), Tammi::unpack);
        measure_all(International::new(), International::unpack);
        measure_all(Myllari::new(), Myllari::unpack);
    }
}
