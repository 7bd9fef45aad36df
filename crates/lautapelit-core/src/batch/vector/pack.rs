//! Packing a batch's positions into their numbers.

use alloc::vec::Vec;

use super::queue::CAPACITY;
use crate::Board;
use crate::batch::positions::Positions;
use crate::batch::storage::Storage;
use crate::board::layout::chequered;
use crate::cpu::MOST_LANES;
use crate::cpu::lanes::{Kernel, Lanes, Vectors};
use crate::position::pack::{pack_eight, pack_morris, turn_bit};
use crate::position::pack_steps::RANK_BITS;

pub struct Work<'a> {
    pub board: Board,
    pub rows: &'a Storage,
    pub packed: &'a mut Vec<u128>,
}

impl Kernel for Work<'_> {
    #[inline(always)]
    fn run<V: Vectors>(self) {
        let Self { board, rows, packed } = self;
        match board {
            Board::Draughts8 | Board::Draughts8Mirrored => {
                pack_all(&rows.narrow, packed, pack_eight::<V::Narrow>)
            }
            Board::Draughts10 => pack_all(&rows.wide, packed, pack_ten::<V::Wide>),
            Board::Morris => pack_all(&rows.narrow, packed, pack_morris::<V::Narrow>),
        }
    }
}

/// `words` takes White, Black and the kings, and a 1 if Black is to move.
#[inline(always)]
fn pack_all<V: Lanes, const N: usize>(
    positions: &Positions<V::Word>,
    packed: &mut Vec<u128>,
    words: impl Fn([V; 3], V) -> [V; N],
) {
    packed.reserve(positions.len() + MOST_LANES);
    for start in (0..positions.len()).step_by(CAPACITY) {
        let (known, len) = (packed.len(), CAPACITY.min(positions.len() - start));
        packed.resize(known + len + MOST_LANES, 0);
        let (chunk, numbers) = (positions.chunk(start..start + len), &mut packed[known..]);
        for row in chunk.vectors::<V>() {
            let position = chunk.load::<V>(row);
            let swap = (position.own ^ position.enemy) & !position.white();
            let pieces = [position.own ^ swap, position.enemy ^ swap, position.kings];
            V::store_joined(words(pieces, !position.tag & V::splat(1)), &mut numbers[row..row + V::LANES]);
        }
        packed.truncate(known + len);
    }
}

/// A vector has no table to look ranks up in, so it converts five of them at a time by Horner's rule.
#[inline(always)]
fn pack_ten<V: Lanes>([white, black, kings]: [V; 3], black_to_move: V) -> [V; 2] {
    let (mut low, mut high) = (base_five::<V, 0>(white, black), base_five::<V, 5>(white, black));
    if kings.any() {
        // A crown adds as much to a digit as a black man does.
        (low, high) =
            (low.add(base_five::<V, 0>(V::splat(0), kings)), high.add(base_five::<V, 5>(V::splat(0), kings)));
    }
    let turn = black_to_move.shift_up(turn_bit(Board::Draughts10) - 64);
    [low | high.shift_up(5 * RANK_BITS), high.shift_down(64 - 5 * RANK_BITS) | turn]
}

/// Five ranks from `FIRST`, with the digit 1 on each of `ones` and 2 on each of `twos`.
#[inline(always)]
fn base_five<V: Lanes, const FIRST: u32>(ones: V, twos: V) -> V {
    const FIRST_SQUARES: u64 = ((1 << (5 * RANK_BITS)) - 1) / ((1 << RANK_BITS) - 1);
    let (ones, twos, mut number) =
        (spread::<V, FIRST>(ones), spread::<V, FIRST>(twos).shift_up(1), V::splat(0));
    for square in (0..5).rev() {
        let digit = (ones.shift_down(square) & V::splat(FIRST_SQUARES))
            | (twos.shift_down(square) & V::splat(2 * FIRST_SQUARES));
        number = number.shift_up(2).add(number).add(digit);
    }
    number
}

/// Five ranks from `FIRST`, each moved to the low end of its field.
#[inline(always)]
fn spread<V: Lanes, const FIRST: u32>(bits: V) -> V {
    let mut fields = V::splat(0);
    for field in 0..5 {
        let rank = (FIRST + field) as u8;
        let (from, to) = (chequered::bit_of(10, rank % 2, rank).unwrap_or(0), field * RANK_BITS);
        let moved = if from < to { bits.shift_up(to - from) } else { bits.shift_down(from - to) };
        fields = fields | (moved & V::splat(31 << to));
    }
    fields
}
