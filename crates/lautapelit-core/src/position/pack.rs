//! Positions as numbers. `docs/formats.md` specifies the packed form and the key, which are
//! stored by users: a change of layout must convert here.

use crate::cpu::bits::{Bits, Word};
use crate::generator::Generator;
use crate::generator::raw::Raw;
use crate::morris::side;
use crate::position::pack_steps;
use crate::position::pack_steps::RANK_BITS;
use crate::rules::memory::Memory;
use crate::{AnyPosition, Board, Color, Piece, Position, Setup, SetupError, Square, Variant};

/// A morris side's points and hand.
const MORRIS_SIDE: u64 = (1 << side::TOTAL_SHIFT) - 1;

const _: () = assert!(5_u32.pow(5) <= 1 << RANK_BITS && turn_bit(Board::Draughts10) < u128::BITS);
const _: () = assert!(32 + side::TOTAL_SHIFT <= turn_bit(Board::Morris));

/// The bits that a variant's packed positions may have.
#[cfg(feature = "serde")]
pub(crate) const fn width(variant: Variant) -> u32 {
    match variant.board() {
        Board::Draughts10 if variant.has_memory() => u128::BITS,
        Board::Morris if variant.has_memory() => 96,
        board => turn_bit(board) + 1,
    }
}

/// The highest bit of a packed position that remembers nothing.
#[inline(always)]
pub(crate) const fn turn_bit(board: Board) -> u32 {
    match board {
        Board::Draughts8 | Board::Draughts8Mirrored => 96,
        Board::Draughts10 => 10 * RANK_BITS,
        Board::Morris => 60,
    }
}

#[inline(always)]
pub(crate) fn pack(variant: Variant, raw: Raw) -> u128 {
    let board = variant.board();
    let (white, black) = (raw.side(Color::White), raw.side(Color::Black));
    let (narrow, black_to_move) =
        ([white as u32, black as u32, raw.kings as u32], u32::from(raw.turn == Color::Black));
    match board {
        Board::Draughts8 | Board::Draughts8Mirrored => join(pack_eight(narrow, black_to_move)),
        Board::Draughts10 => {
            let packed = pack_ten(white, black, raw.kings) | u128::from(black_to_move) << turn_bit(board);
            if variant.has_memory() && raw.remembers(board) { pack_steps::join(packed, raw) } else { packed }
        }
        Board::Morris => join(pack_morris(narrow, black_to_move)),
    }
}

/// A number from its four words, lowest first.
#[inline(always)]
fn join([a, b, c, d]: [u32; 4]) -> u128 {
    u128::from(a) | u128::from(b) << 32 | u128::from(c) << 64 | u128::from(d) << 96
}

#[inline(always)]
pub(crate) fn pack_eight<B: Bits>([white, black, kings]: [B; 3], black_to_move: B) -> [B; 4] {
    [white, black, kings, black_to_move.shift_up(turn_bit(Board::Draughts8) - 96)]
}

#[inline(always)]
pub(crate) fn pack_morris<B: Bits>([white, black, memories]: [B; 3], black_to_move: B) -> [B; 4] {
    let (side, turn) = (B::splat(MORRIS_SIDE), black_to_move.shift_up(turn_bit(Board::Morris) - 32));
    [white & side, black & side | turn, memories, B::splat(0)]
}

/// Ranks 2 and 3 are ten bits in a row, as are 4 and 5 and so on, so one look-up does two ranks.
#[inline(always)]
fn pack_ten(white: u64, black: u64, kings: u64) -> u128 {
    const IN_BASE_5: &[u32; 1024] = &{
        let (mut table, mut bits) = ([0; 1024], 1_usize);
        while bits < 1024 {
            let lowest = bits.trailing_zeros();
            table[bits] = table[bits & (bits - 1)] + (5_u32.pow(lowest % 5) << (lowest / 5 * RANK_BITS));
            bits += 1;
        }
        table
    };
    let halves = |bits: u64| {
        let ranks = |first_bit: u32, mask: u64| u64::from(IN_BASE_5[(bits >> first_bit & mask) as usize]);
        [
            ranks(0, 31) | ranks(6, 1023) << RANK_BITS | ranks(17, 1023) << (3 * RANK_BITS),
            ranks(28, 1023) | ranks(39, 1023) << (2 * RANK_BITS) | ranks(50, 31) << (4 * RANK_BITS),
        ]
    };
    let (white, black, kings) =
        (halves(white), halves(black), if kings == 0 { [0; 2] } else { halves(kings) });
    let (low, high) = (white[0] + 2 * (black[0] + kings[0]), white[1] + 2 * (black[1] + kings[1]));
    u128::from(low) | u128::from(high) << (5 * RANK_BITS)
}

#[inline(always)]
pub(crate) const fn key_of(packed: u128) -> u64 {
    mix(packed as u64 ^ mix((packed >> 64) as u64))
}

/// One step of SplitMix64, a bijection in which each bit of the input reaches every bit.
#[inline(always)]
const fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

#[inline(always)]
pub(crate) fn unpack<P: Position>(variant: Variant, packed: u128) -> Result<P, UnpackError> {
    match unpack_raw(variant, packed) {
        Some(raw) if P::FIXED.is_none_or(|fixed| fixed == variant) => Ok(P::from_raw(variant, raw)),
        _ => Err(fault::<P>(variant, packed)),
    }
}

/// The position that packs to a number, if there is one.
#[inline(always)]
pub(crate) fn unpack_raw(variant: Variant, packed: u128) -> Option<Raw> {
    if variant.has_memory() && packed >> turn_bit(variant.board()) > 1 {
        return unpack_remembering(variant, packed);
    }
    let setup = unpack_setup(variant, packed)?;
    setup.validate::<AnyPosition>().ok()?;
    Some(setup.position::<AnyPosition>().raw())
}

#[cold]
fn unpack_remembering(variant: Variant, packed: u128) -> Option<Raw> {
    let (setup, memories) = match variant.board() {
        Board::Draughts8 | Board::Draughts8Mirrored => return None,
        Board::Draughts10 => {
            let (plain, steps) = pack_steps::split(packed)?;
            let setup = unpack_setup(variant, plain)?;
            (setup, pack_steps::memories(setup.position::<AnyPosition>().raw(), steps))
        }
        Board::Morris => (
            unpack_setup(variant, packed as u64 as u128)?,
            [64, 80].map(|bit| Memory((packed >> bit) as u16)),
        ),
    };
    let raw = AnyPosition::from_setup(&setup.with_memories(memories)).ok()?.raw();
    (pack(variant, raw) == packed).then_some(raw)
}

/// For a position that remembers nothing.
#[inline(always)]
fn unpack_setup(variant: Variant, packed: u128) -> Option<Setup> {
    let word = |n: u32| (packed >> (32 * n)) as u32;
    match variant.board() {
        board @ (Board::Draughts8 | Board::Draughts8Mirrored) => set_up(
            variant,
            [word(0).into(), word(1).into(), word(2).into()],
            [0; 2],
            packed >> turn_bit(board),
        ),
        board @ Board::Draughts10 => set_up(variant, unpack_ten(packed), [0; 2], packed >> turn_bit(board)),
        Board::Morris if side::total(word(0)) != 0 => None,
        board @ Board::Morris => {
            let points = [side::points(word(0)).into(), side::points(word(1)).into(), 0];
            set_up(
                variant,
                points,
                [side::in_hand(word(0)), side::in_hand(word(1))],
                packed >> turn_bit(board),
            )
        }
    }
}

/// `top` is the turn's bit and those above it.
#[inline(always)]
fn set_up(variant: Variant, bitboards: [u64; 3], hands: [u8; 2], top: u128) -> Option<Setup> {
    let mut setup = Setup::from_bitboards(variant, bitboards).ok().filter(|_| top <= 1)?;
    setup.set_turn(if top & 1 == 0 { Color::White } else { Color::Black });
    setup.set_in_hand(Color::White, hands[0]);
    setup.set_in_hand(Color::Black, hands[1]);
    Some(setup)
}

/// White, Black and the kings. A rank whose number is too large gets both colours on one square.
#[inline(always)]
fn unpack_ten(packed: u128) -> [u64; 3] {
    /// Five bits for each of the three.
    static RANKS: [u16; 1 << RANK_BITS] = {
        const PIECES: [u16; 5] = [0, 1, 1 << 5, 1 | 1 << 10, 1 << 5 | 1 << 10];
        let (mut table, mut number) = ([PIECES[1] | PIECES[2]; 1 << RANK_BITS], 1);
        table[0] = 0;
        while number < 5_usize.pow(5) {
            table[number] = table[number / 5] << 1 | PIECES[number % 5];
            number += 1;
        }
        table
    };
    let rank = |rank: u32| u64::from(RANKS[(packed >> (rank * RANK_BITS)) as usize % RANKS.len()]);
    // Every fourth rank lies 22 bits on, which leaves room for a whole entry between them.
    let (a, b) = (rank(0) | rank(4) << 22 | rank(8) << 44, rank(1) | rank(5) << 22 | rank(9) << 44);
    let (c, d) = (rank(2) | rank(6) << 22, rank(3) | rank(7) << 22);
    let bitboard = |from: u32| {
        let squares = |ranks: u64| ranks >> from & (31 | 31 << 22 | 31 << 44);
        squares(a) | squares(b) << 6 | squares(c) << 11 | squares(d) << 17
    };
    [bitboard(0), bitboard(5), bitboard(10)]
}

/// Why a number was refused. A fault of the pieces that can be read comes before one of stray bits.
#[cold]
fn fault<P: Position>(variant: Variant, packed: u128) -> UnpackError {
    let board = variant.board();
    if variant.has_memory() && packed >> turn_bit(board) > 1 {
        return UnpackError::Malformed;
    }
    let mut setup = Setup::empty(variant);
    for square in board.squares() {
        if let Some(Err(error)) = piece_on(board, packed, square).map(|piece| setup.add(square, piece)) {
            return error.into();
        }
    }
    if variant.has_hands() {
        setup.set_in_hand(Color::White, side::in_hand(packed as u32));
        setup.set_in_hand(Color::Black, side::in_hand((packed >> 32) as u32));
    }
    P::from_setup(&setup).map_or_else(Into::into, |_| UnpackError::Malformed)
}

fn piece_on(board: Board, packed: u128, square: Square) -> Option<Piece> {
    let (white, black, king) = match board {
        Board::Draughts10 => {
            let rank = (packed >> (u32::from(square.rank()) * RANK_BITS)) as u32 % (1 << RANK_BITS);
            let digit = rank / 5_u32.pow(u32::from(square.file() / 2)) % 5;
            (matches!(digit, 1 | 3), matches!(digit, 2 | 4), digit > 2)
        }
        Board::Draughts8 | Board::Draughts8Mirrored | Board::Morris => {
            let bit = board.bit_of(square)?;
            let in_word = |word: u32| ((packed >> (32 * word)) as u32).has(bit);
            (in_word(0), in_word(1), in_word(2))
        }
    };
    let color = if white { Color::White } else { Color::Black };
    (white || black).then_some(if king { Piece::king(color) } else { Piece::man(color) })
}

impl AnyPosition {
    /// The inverse of [`Position::pack`]. Each preset's type has an `unpack` too.
    ///
    /// # Errors
    /// If no position of this variant packs to the number.
    pub fn unpack(variant: Variant, packed: u128) -> Result<Self, UnpackError> {
        unpack(variant, packed)
    }
}

/// Why a number is not a packed position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UnpackError {
    /// Some bits stand for nothing on this board, or contradict others.
    Malformed,
    /// The rules cannot play the position.
    Setup(SetupError),
}

error!(UnpackError {
    Self::Malformed => "the number is not a packed position of this board",
    Self::Setup(cause) => "{cause}",
} from Setup(SetupError));
