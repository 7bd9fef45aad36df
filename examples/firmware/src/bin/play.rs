//! Tammi and mylläri on a microcontroller, with no operating system and no allocator.
//!
//! It reads a player's first move, then plays both sides to the end, under every draw rule.

#![no_std]
#![no_main]

use core::hint::black_box;

use lautapelit_core::{DrawClock, Myllari, Outcome, ParseError, Position, Tammi};
use semihosting::{print, println, process};

/// Every preset is drawn within 100 quiet plies. House rules that allow more need more.
const REMEMBERED: usize = 101;

#[cortex_m_rt::entry]
fn main() -> ! {
    // As if the moves came from a keypad.
    println!("{}", play(Tammi::new(), black_box("c3-d4")).unwrap());
    println!("{}", play(Myllari::new(), black_box("d2")).unwrap());
    process::exit(0)
}

fn play<P: Position>(mut position: P, typed: &str) -> Result<Outcome, ParseError> {
    let mut clock = DrawClock::new(&position);
    // Only the positions since the last move that cannot be reversed can come up again.
    let mut recent = [position; REMEMBERED];
    let mut m = position.parse_move(typed)?;
    loop {
        print!("{} ", position.notate(m));
        let next = position.play_unchecked(m);
        (clock, position) = (clock.after(&position, m, &next), next);

        let quiet = clock.quiet_plies() as usize;
        recent[quiet] = position;
        let occurrences = recent[..=quiet].iter().filter(|&&seen| seen == position).count();
        if let Some(outcome) = position.outcome().or(clock.draw(&position, occurrences as u32)) {
            return Ok(outcome);
        }
        let replies = |&m: &_| position.play_unchecked(m).count_moves();
        m = position.legal_moves().min_by_key(replies).expect("a game that goes on has a move");
    }
}
