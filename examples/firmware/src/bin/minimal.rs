//! The least that plays both games: generating, counting and playing moves, with no text.

#![no_std]
#![no_main]

use core::hint::black_box;

use lautapelit_core::{Myllari, Position, Tammi};
use semihosting::process;

#[cortex_m_rt::entry]
fn main() -> ! {
    let finished = play(Tammi::new()) & play(Myllari::new());
    process::exit((!finished).into())
}

/// Plays the moves that leave the fewest replies. Says whether the game ended.
fn play(start: impl Position) -> bool {
    let mut position = black_box(start);
    for _ in 0..500 {
        match position.legal_moves().map(|m| position.play_unchecked(m)).min_by_key(Position::count_moves) {
            Some(next) => position = next,
            None => break,
        }
    }
    position.outcome().is_some()
}
