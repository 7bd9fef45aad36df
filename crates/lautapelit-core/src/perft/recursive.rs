//! Perft one position at a time.

use core::hint::black_box;
use core::ops::{AddAssign, ControlFlow};

use crate::cpu::accelerate;
use crate::position::Position;
use crate::position::job::Job;

pub struct Count {
    pub depth: u32,
    pub bulk: bool,
}

impl Job for Count {
    type Output = u128;

    fn run<P: Position>(self, position: P) -> u128 {
        match self.depth {
            0 => 1,
            1 if self.bulk => position.count_moves() as u128,
            1 => {
                position.legal_moves().inspect(|&m| _ = black_box(position.play_unchecked(m))).count() as u128
            }
            // `walk` is three generators inlined into each other, which is too much to download.
            depth if cfg!(lautapelit_small) => {
                let below = |m| Self { depth: depth - 1, ..self }.run(position.play_unchecked(m));
                position.legal_moves().map(below).sum()
            }
            depth => walk(&position, depth, self.bulk),
        }
    }
}

/// For depths from 2.
fn walk<P: Position>(position: &P, depth: u32, bulk: bool) -> u128 {
    match depth {
        ..=2 => last_two_plies(*position, bulk) as u128,
        3 => accelerate(
            #[inline(always)]
            move || {
                sum(
                    *position,
                    #[inline(always)]
                    |next| last_two_plies(next, bulk) as u128,
                )
            },
        ),
        // An unoptimised build gives a visitor a large frame, too large to have one for each ply.
        _ => position.legal_moves().map(|m| walk(&position.play_unchecked(m), depth - 1, bulk)).sum(),
    }
}

/// They are one piece of code, with no call between them.
#[inline(always)]
fn last_two_plies<P: Position>(position: P, bulk: bool) -> usize {
    if bulk {
        accelerate(
            #[inline(always)]
            move || {
                sum(
                    position,
                    #[inline(always)]
                    |next| next.count_moves(),
                )
            },
        )
    } else {
        accelerate(
            #[inline(always)]
            move || {
                sum(
                    position,
                    #[inline(always)]
                    |next| build_leaves(next),
                )
            },
        )
    }
}

#[inline(always)]
fn build_leaves<P: Position>(position: P) -> usize {
    sum(
        position,
        #[inline(always)]
        |leaf| {
            black_box(leaf);
            1
        },
    )
}

/// Adds up `value` over the position's successors.
#[inline(always)]
fn sum<P: Position, N: Default + AddAssign>(position: P, mut value: impl FnMut(P) -> N) -> N {
    let mut total = N::default();
    let _ = position.visit_moves(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |m| {
            total += value(position.play_unchecked(m));
            ControlFlow::<()>::Continue(())
        },
    );
    total
}
