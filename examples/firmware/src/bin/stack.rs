//! Measures the stack that generation takes in the fixtures' hardest positions, and fails at 4 KiB.

#![no_std]
#![no_main]

use core::arch::asm;
use core::hint::black_box;
use core::ops::ControlFlow;

use lautapelit_core::{AnyPosition, Board, Job, Position};
use semihosting::{println, process};

const LIMIT: usize = 4096;
const TRAPS: &str = include_str!("../../../../crates/lautapelit-fixtures/data/traps.tsv");

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut fits = true;
    for board in [Board::Draughts8, Board::Draughts8Mirrored, Board::Draughts10, Board::Morris] {
        let traps = || traps().filter(|position| position.variant().board() == board);
        // As a preset's own type, and with the rules read at run time.
        let bytes =
            traps().map(|position| position.specialize(Measure).max(Measure.run(position))).max().unwrap();
        let longest =
            traps().flat_map(|position| position.legal_moves()).map(|m| m.captures().len()).max().unwrap();
        println!("{board:?}: {bytes} bytes of stack, with captures of up to {longest}");
        fits &= bytes < LIMIT;
    }
    process::exit((!fits).into())
}

fn traps() -> impl Iterator<Item = AnyPosition> {
    TRAPS.lines().skip(1).map(|row| {
        let mut cells = row.split('\t');
        AnyPosition::parse(cells.next().unwrap().parse().unwrap(), cells.next().unwrap()).unwrap()
    })
}

struct Measure;

impl Job for Measure {
    type Output = usize;

    fn run<P: Position>(self, position: P) -> usize {
        let play = |m| black_box(position.play_unchecked(m));
        let ways: [&dyn Fn(); 4] = [
            &|| {
                _ = position.visit_moves(|m| {
                    play(m);
                    ControlFlow::<()>::Continue(())
                })
            },
            &|| position.legal_moves().for_each(|m| _ = play(m)),
            &|| _ = black_box(position.count_moves()),
            &|| _ = position.nth_move(black_box(20)).map(play),
        ];
        ways.into_iter().map(stack_used).fold(0, usize::max)
    }
}

/// Paints the free stack, runs `work`, and looks how far down the paint is gone.
#[inline(never)]
fn stack_used(work: &dyn Fn()) -> usize {
    const PAINT: u32 = 0xc0ff_ee11;
    const WORDS: usize = 2 * LIMIT / 4;

    let top: *mut u32;
    // SAFETY: the words below the stack pointer are RAM that nothing owns, and no interrupt is enabled.
    // These loops call nothing that could have its frame there.
    unsafe {
        asm!("mov {}, sp", out(reg) top);
        let mut below = 0;
        while below < WORDS {
            below += 1;
            top.sub(below).write_volatile(PAINT);
        }
        black_box(work)();
        while below > 0 && top.sub(below).read_volatile() == PAINT {
            below -= 1;
        }
        4 * below
    }
}
