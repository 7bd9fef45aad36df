//! The successors of packed positions, packed again, as a breadth-first solver needs them: a batch on each back
//! end against a loop over single positions.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use lautapelit_core::{Backend, Batch, International, Myllari, Position, Tammi, UnpackError, accelerate};

/// The positions given to a batch at a time.
const CHUNK: usize = 512;
const ROUNDS: usize = 15;

fn main() {
    if std::env::args().any(|argument| argument == "--bench") {
        compare(Tammi::new(), 8, Tammi::unpack);
        compare(International::new(), 7, International::unpack);
        compare(Myllari::new(), 4, Myllari::unpack);
    }
}

/// Takes the distinct positions at a depth.
fn compare<P: Position>(start: P, depth: u32, unpack: impl Fn(u128) -> Result<P, UnpackError>) {
    let successors = |level: &[u128]| {
        let mut next = Vec::new();
        one_by_one(level, &unpack, &mut next);
        next.sort_unstable();
        next
    };
    let mut level = vec![start.pack()];
    for _ in 0..depth {
        level = successors(&level);
        level.dedup();
    }
    let expected = successors(&level).iter().fold(0, |sum: u128, &packed| sum.wrapping_add(packed));

    for backend in Backend::available() {
        let mut batches = [(); 2].map(|()| Batch::with_backend(start.variant(), backend));
        let (mut alone, mut batched, mut count) = (Duration::MAX, Duration::MAX, 0);
        for _ in 0..ROUNDS {
            alone = alone.min(time(&level, expected, |chunk, out| one_by_one(chunk, &unpack, out)).0);
            let (elapsed, successors) =
                time(&level, expected, |chunk, out| together(chunk, &mut batches, out));
            (batched, count) = (batched.min(elapsed), successors);
        }
        let rate = |time: Duration| count as f64 / time.as_secs_f64() / 1e6;
        let (alone, batched, variant) = (rate(alone), rate(batched), start.variant());
        println!(
            "{variant:14} {backend:7} {batched:4.0} million a second, {:.1}× the loop's {alone:.0}",
            batched / alone
        );
    }
}

/// The time that `expand` takes over a level, and the number of successors.
fn time(
    level: &[u128],
    expected: u128,
    mut expand: impl FnMut(&[u128], &mut Vec<u128>),
) -> (Duration, usize) {
    let (mut out, mut elapsed, mut count, mut sum) = (Vec::new(), Duration::ZERO, 0, 0_u128);
    for chunk in level.chunks(CHUNK) {
        out.clear();
        let started = Instant::now();
        expand(chunk, &mut out);
        elapsed += started.elapsed();
        count += out.len();
        sum = out.iter().fold(sum, |sum, &packed| sum.wrapping_add(packed));
    }
    assert_eq!(sum, expected);
    (elapsed, count)
}

fn one_by_one<P: Position>(
    level: &[u128],
    unpack: &impl Fn(u128) -> Result<P, UnpackError>,
    out: &mut Vec<u128>,
) {
    accelerate(
        #[inline(always)]
        || {
            for &packed in level {
                let position = unpack(packed).unwrap();
                let _ = position.visit_moves(
                    #[inline(always)]
                    |m| {
                        out.push(position.play_unchecked(m).pack());
                        ControlFlow::<()>::Continue(())
                    },
                );
            }
        },
    );
}

fn together(level: &[u128], [parents, children]: &mut [Batch; 2], out: &mut Vec<u128>) {
    parents.clear();
    children.clear();
    parents.extend_from_packed(level).unwrap();
    let _ = parents.successors(.., children).unwrap();
    children.pack_into(out);
}
