//! A book of morris: positions that hold a draw or a win for the side that has just moved.
//!
//! It names no moves. Any move that leads to one of its positions is sound, so a position serves all the ways to it.

use lautapelit_core::{AnyPosition, Board, Move, Position, Verdict};

/// The steps between the positions' rising numbers, each in LEB128.
#[derive(Debug, Default)]
pub struct Book(pub Vec<u8>);

impl Book {
    /// The book of these positions, each with what it holds.
    pub fn of(positions: impl Iterator<Item = (AnyPosition, Verdict)>) -> Self {
        let mut numbers = Vec::from_iter(positions.map(|(position, holds)| number(position, holds)));
        let (mut bytes, mut last) = (Vec::new(), 0);
        numbers.sort_unstable();
        for number in numbers {
            let mut step = number - std::mem::replace(&mut last, number);
            while step >= 0x80 {
                bytes.push(step as u8 | 0x80);
                step >>= 7;
            }
            bytes.push(step as u8);
        }
        Self(bytes)
    }

    /// The moves that lead to those of its positions that hold so much.
    pub fn moves(&self, position: &AnyPosition, holds: Verdict) -> Vec<Move> {
        if self.0.is_empty() || position.variant().board() != Board::Morris {
            return Vec::new();
        }
        let mut moves: Vec<_> =
            position.legal_moves().map(|m| (number(position.play_unchecked(m), holds), m)).collect();
        moves.sort_unstable_by_key(|&(number, _)| number);
        let mut numbers = self.numbers().peekable();
        moves.retain(|(wanted, _)| {
            while numbers.next_if(|number| number < wanted).is_some() {}
            numbers.peek() == Some(wanted)
        });
        moves.into_iter().map(|(_, m)| m).collect()
    }

    fn numbers(&self) -> impl Iterator<Item = u64> {
        let step = |bytes: &[u8]| bytes.iter().rfold(0, |step, byte| step << 7 | u64::from(byte & 0x7f));
        self.0.split_inclusive(|&byte| byte < 0x80).map(step).scan(0_u64, |number, step| {
            *number = number.wrapping_add(step);
            Some(*number)
        })
    }
}

/// Whether it wins, the hands of the canonical position, and then its points as digits of base 3, which keeps the steps short.
fn number(position: AnyPosition, holds: Verdict) -> u64 {
    let packed = position.canonical().pack() as u64;
    let (white, black) = (packed & 0xfff_ffff, packed >> 32 & 0xfff_ffff);
    let head = 256 * u64::from(holds == Verdict::Win) + 16 * (white >> 24) + (black >> 24);
    (0..24).rfold(head, |number, bit| 3 * number + (white >> bit & 1) + 2 * (black >> bit & 1))
}
