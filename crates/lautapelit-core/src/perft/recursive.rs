//! Perft one position at a time.

use core::hint::black_box;
use core::ops::{AddAssign, ControlFlow};

use crate::{Job, Position, accelerate};

pub struct Count {
    pub depth: u32,
    pub bulk: bool,
}

impl Job for Count {
    type Output = u128;

    fn run<P: Position>(self, position: P) -> u128 {
        walk(position, self.depth, self.bulk)
    }
}

fn walk<P: Position>(position: P, depth: u32, bulk: bool) -> u128 {
    match (depth, bulk) {
        (0, _) => 1,
        (1, true) => position.count_moves() as u128,
        (1, false) => build_leaves(position) as u128,
        (2, true) => count_replies(position) as u128,
        (2, false) => accelerate(
            #[inline(always)]
            move || sum(position, build_leaves),
        ) as u128,
        _ => sum(position, |next| walk(next, depth - 1, bulk)),
    }
}

#[inline(always)]
fn count_replies<P: Position>(position: P) -> usize {
    accelerate(
        #[inline(always)]
        move || {
            sum(
                position,
                #[inline(always)]
                |next: P| next.count_moves(),
            )
        },
    )
}

#[inline(always)]
fn build_leaves<P: Position>(position: P) -> usize {
    accelerate(
        #[inline(always)]
        move || {
            sum(
                position,
                #[inline(always)]
                |leaf| {
                    black_box(leaf);
                    1
                },
            )
        },
    )
}

/// Adds up `value` over the position's successors.
#[inline(always)]
fn sum<P: Position, N: Default + AddAssign>(position: P, mut value: impl FnMut(P) -> N) -> N {
    let mut total = N::default();
    let _ = position.visit_moves(
        #[inline(always)]
        |m| {
            total += value(position.play_unchecked(m));
            ControlFlow::<()>::Continue(())
        },
    );
    total
}
