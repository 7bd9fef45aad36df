//! The packed number of a 10×10 position in which a king's steps are counted.
//!
//! The usual number leaves seven bits free, and the two counts need twelve. So here the ranks are digits of one number,
//! which wastes none. `docs/formats.md` specifies it.

use crate::board::layout::chequered::{Layout, Ten};
use crate::cpu::bits::Word;
use crate::generator::raw::Raw;
use crate::rules::memory::Memory;
use crate::{Board, Color};

/// Five squares in base 5, in the usual number.
pub(crate) const RANK_BITS: u32 = 12;

const FLAG: u128 = 1 << 127;

const MOST_STEPS: u32 = 3;
/// No count, or one of those of each king that a side with a man can have.
const COUNTS: u32 = 1 + MOST_STEPS * (Ten::MOST_PIECES - 1);

const _: () = assert!(2 * (COUNTS as u128).pow(2) * 5_u128.pow(40) * 4_u128.pow(10) <= FLAG);

/// The digit of the man that a rank cannot hold, since he would have been crowned there.
const fn missing_digit(rank: u32) -> Option<u32> {
    match rank {
        0 => Some(2),
        9 => Some(1),
        _ => None,
    }
}

const fn radix(rank: u32) -> u128 {
    if missing_digit(rank).is_some() { 4_u128.pow(5) } else { 5_u128.pow(5) }
}

/// A rank's five digits in another base.
fn rebase(number: u32, [from, to]: [u32; 2], digit: impl Fn(u32) -> u32) -> u32 {
    (0..5).map(|place| digit(number / from.pow(place) % from) * to.pow(place)).sum()
}

/// `plain` is the usual number of the position's pieces and turn.
pub(super) fn join(plain: u128, raw: Raw) -> u128 {
    let count = |color| {
        let Some((king, steps)) = raw.memory(Board::Draughts10, color).king_steps() else { return 0 };
        MOST_STEPS * (raw.side(color) & raw.kings & (u64::bit(king) - 1)).count() + u32::from(steps)
    };
    let head =
        ((plain >> (10 * RANK_BITS)) as u32 * COUNTS + count(Color::White)) * COUNTS + count(Color::Black);
    let whole = (0..10).rev().fold(u128::from(head), |number, rank| {
        let digits = (plain >> (rank * RANK_BITS)) as u32 % (1 << RANK_BITS);
        let closed_up = |missing| rebase(digits, [5, 4], |digit| digit - u32::from(digit > missing));
        number.wrapping_mul(radix(rank)).wrapping_add(missing_digit(rank).map_or(digits, closed_up).into())
    });
    FLAG | whole
}

/// The usual number, and White's and Black's counts.
pub(super) fn split(packed: u128) -> Option<(u128, [u32; 2])> {
    let (mut number, mut plain) = (packed.checked_sub(FLAG)?, 0);
    for rank in 0..10 {
        let digits = (number % radix(rank)) as u32;
        let opened = |missing| rebase(digits, [4, 5], |digit| digit + u32::from(digit >= missing));
        plain |= u128::from(missing_digit(rank).map_or(digits, opened)) << (rank * RANK_BITS);
        number /= radix(rank);
    }
    let head = number as u32;
    Some((
        plain | u128::from(head / COUNTS / COUNTS) << (10 * RANK_BITS),
        [head / COUNTS % COUNTS, head % COUNTS],
    ))
}

/// What the counts that `split` gave mean among some pieces.
pub(super) fn memories(raw: Raw, counts: [u32; 2]) -> [Memory; 2] {
    Color::ALL.map(|color| {
        let Some(count) = counts[color as usize].checked_sub(1) else { return Memory::NONE };
        Memory::of_king_steps(
            (raw.side(color) & raw.kings).nth_index(count / MOST_STEPS),
            (count % MOST_STEPS + 1) as u8,
        )
    })
}
