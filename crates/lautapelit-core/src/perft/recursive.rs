//! Perft one position at a time.

use core::hint::black_box;
use core::ops::{AddAssign, ControlFlow};

use crate::cpu::Modern;
use crate::draughts::position::DraughtsPosition;
use crate::generator::Generator;
use crate::morris::position::MorrisPosition;
use crate::position::dispatch::with_rules;
use crate::{AnyPosition, Position};

/// The position's variant is one that `P` holds.
pub fn count<P: Position>(position: AnyPosition, depth: u32, bulk: bool) -> u128 {
    let Some(cpu) = Modern::detect().filter(|_| depth >= 2) else { return plainly(position, depth, bulk) };
    let (variant, raw) = (position.variant(), position.raw());
    // `walk` is generators inlined into each other, which a small build does without.
    if const { cfg!(feature = "specialize") && P::FIXED.is_some() } {
        walk(cpu, P::from_raw(variant, raw), depth, bulk)
    } else if const { cfg!(feature = "specialize") } {
        with_rules!(AnyPosition, variant, Plain<Eight, false>, R =>
            draughts walk(cpu, DraughtsPosition::<R>::from_raw(variant, raw), depth, bulk),
            morris walk(cpu, MorrisPosition::<R>::from_raw(variant, raw), depth, bulk)
        )
    } else {
        plainly(position, depth, bulk)
    }
}

fn plainly(position: AnyPosition, depth: u32, bulk: bool) -> u128 {
    match depth {
        0 => black_box((position, 1)).1,
        1 if bulk => position.count_moves() as u128,
        _ => position.legal_moves().map(|m| plainly(position.play_unchecked(m), depth - 1, bulk)).sum(),
    }
}

/// For depths from 2. The last two plies are one piece of code, with no call between them.
fn walk<P: Position>(cpu: Modern, position: P, depth: u32, bulk: bool) -> u128 {
    match (depth, bulk) {
        (3.., _) => cpu.run(
            #[inline(always)]
            move || sum(position, |next| walk(cpu, next, depth - 1, bulk)),
        ),
        (_, true) => cpu.run(
            #[inline(always)]
            move || {
                sum(
                    position,
                    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
                    |next| next.count_moves(),
                )
            },
        ) as u128,
        (_, false) => cpu.run(
            #[inline(always)]
            move || {
                sum(
                    position,
                    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
                    |next| build_leaves(next),
                )
            },
        ) as u128,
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
        #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
        |m| {
            total += value(position.play_unchecked(m));
            ControlFlow::<()>::Continue(())
        },
    );
    total
}
