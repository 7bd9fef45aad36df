//! Perft one position at a time.

use core::hint::black_box;
use core::ops::ControlFlow;

use crate::{Job, Position, accelerate};

pub struct Count {
    pub depth: u32,
    pub bulk: bool,
}

impl Job for Count {
    type Output = u128;

    fn run<P: Position>(self, position: P) -> u128 {
        match self.depth {
            0 => 1,
            1 if self.bulk => position.legal_moves().len() as u128,
            1 => {
                position.legal_moves().inspect(|&m| _ = black_box(position.play_unchecked(m))).count() as u128
            }
            depth => walk(&position, depth, self.bulk),
        }
    }
}

/// For depths from 2.
fn walk<P: Position>(position: &P, depth: u32, bulk: bool) -> u128 {
    if depth > 2 {
        position.legal_moves().map(|m| walk(&position.play_unchecked(m), depth - 1, bulk)).sum()
    } else if bulk {
        accelerate(
            #[inline(always)]
            move || count_leaves(*position),
        ) as u128
    } else {
        accelerate(
            #[inline(always)]
            move || build_leaves(*position),
        ) as u128
    }
}

#[inline(always)]
fn count_leaves<P: Position>(position: P) -> usize {
    let mut leaves = 0;
    let _ = position.visit_moves(
        #[inline(always)]
        |m| {
            leaves += position.play_unchecked(m).count_moves();
            ControlFlow::<()>::Continue(())
        },
    );
    leaves
}

/// The outer moves are listed first: a visitor is copied into each of the generator's loops, and one
/// inside another would be too much code.
#[inline(always)]
fn build_leaves<P: Position>(position: P) -> usize {
    let mut leaves = 0;
    for m in position.legal_moves() {
        let parent = position.play_unchecked(m);
        let _ = parent.visit_moves(
            #[inline(always)]
            |m| {
                black_box(parent.play_unchecked(m));
                leaves += 1;
                ControlFlow::<()>::Continue(())
            },
        );
    }
    leaves
}
