//! What the weights see in draughts: the men in small windows of the board, and some counts.

use lautapelit_core::{Board, Color, Position, Square};

use super::blend::{Blend, WHOLE};
use super::sums::{Sums, digit, index};

/// A rectangle with eight dark squares: its lower left corner, its width and its height.
type Window = ([u8; 2], u8, u8);

const WINDOWS: usize = 8;
const ARRANGEMENTS: usize = 3_usize.pow(8);

// As a side sees the board. The other side's are the same, with the board turned round.
const ON_EIGHT: [Window; WINDOWS] = [
    ([0, 0], 4, 4),
    ([2, 0], 4, 4),
    ([4, 0], 4, 4),
    ([1, 1], 4, 4),
    ([3, 1], 4, 4),
    ([0, 2], 4, 4),
    ([2, 2], 4, 4),
    ([0, 0], 8, 2),
];
const ON_TEN: [Window; WINDOWS] = [
    ([0, 0], 4, 4),
    ([2, 0], 4, 4),
    ([4, 0], 4, 4),
    ([6, 0], 4, 4),
    ([0, 2], 4, 4),
    ([2, 2], 4, 4),
    ([4, 2], 4, 4),
    ([6, 2], 4, 4),
];

// The lanes that follow White's windows and Black's.
const COUNT: usize = 2 * WINDOWS;
const RANKS: usize = COUNT + 1;
const FILES: usize = COUNT + 2;
const LANES: usize = 24;

// Where each kind of feature begins. The patterns come first.
const MAN: usize = WINDOWS * ARRANGEMENTS;
const KING: usize = MAN + 1;
const FIRST_KING: usize = KING + 1;
/// By both sides' men up to 7 and kings up to 3, which tells the endings that are drawn.
const MATERIAL: usize = FIRST_KING + 1;
const KING_SQUARE: usize = MATERIAL + 32 * 32;
/// By how far the men lean to one wing.
const LEAN: usize = KING_SQUARE + 64;
/// By the mover's lead in ranks advanced, whose parity tells who has the opposition.
const TEMPO: usize = LEAN + 32;
pub const FEATURES: usize = TEMPO + 33;

#[derive(Debug)]
pub struct Draughts<const CHUNKS: usize> {
    sums: Sums<CHUNKS, LANES>,
    last: i16,
    /// Each bit's place when the board is turned round.
    turned: [u8; 64],
    /// A piece's share of the opening, in 256ths.
    opening_share: i32,
}

impl<const CHUNKS: usize> Draughts<CHUNKS> {
    pub fn new(board: Board) -> Self {
        let (windows, pieces) = if board == Board::Draughts10 { (ON_TEN, 40) } else { (ON_EIGHT, 24) };
        let last = board.size() - 1;
        let sums = Sums::new(board, |square, lane| match lane {
            ..WINDOWS => digit(dark_squares(windows[lane]), square),
            WINDOWS..COUNT => digit(dark_squares(windows[lane - WINDOWS]), turned(board, square)),
            COUNT => 1,
            RANKS => square.rank().into(),
            FILES => 2 * i16::from(square.file()) - i16::from(last),
            _ => 0,
        });
        Self { sums, last: last.into(), turned: turned_bits(board), opening_share: 256 * WHOLE / pieces }
    }

    #[inline(always)]
    pub fn visit<P: Position>(&self, position: &P, mut visit: impl FnMut(usize, i32)) -> Blend {
        let [white, black, kings] = position.bitboards();
        let (whites, blacks) = (self.sums.of(white & !kings), self.sums.of(black & !kings));
        for window in 0..WINDOWS {
            let (first, turned) = (window * ARRANGEMENTS, WINDOWS + window);
            visit(first + index(ARRANGEMENTS, whites[window], blacks[window]), 1);
            visit(first + index(ARRANGEMENTS, blacks[turned], whites[turned]), -1);
        }

        let men = [whites[COUNT], blacks[COUNT]].map(i32::from);
        let mut crowned = [0; 2];
        let mut left = kings;
        while left != 0 {
            let bit = left.trailing_zeros() as usize;
            let is_black = black >> bit & 1 == 1;
            let (square, sign) = if is_black { (self.turned[bit].into(), -1) } else { (bit, 1) };
            visit(KING_SQUARE + square, sign);
            crowned[usize::from(is_black)] += 1;
            left &= left - 1;
        }
        visit(MAN, men[0] - men[1]);
        visit(KING, crowned[0] - crowned[1]);
        visit(FIRST_KING, crowned[0].min(1) - crowned[1].min(1));
        let force = |side: usize| (4 * men[side].min(7) + crowned[side].min(3)) as usize;
        visit(MATERIAL + 32 * force(0) + force(1), 1);
        visit(MATERIAL + 32 * force(1) + force(0), -1);
        visit(LEAN + usize::from(whites[FILES].unsigned_abs() / 2).min(31), 1);
        visit(LEAN + usize::from(blacks[FILES].unsigned_abs() / 2).min(31), -1);

        let mover = if position.turn() == Color::White { 1 } else { -1 };
        let lead = i32::from(whites[RANKS] + blacks[RANKS] - self.last * blacks[COUNT]);
        visit(TEMPO + ((mover * lead).clamp(-16, 16) + 16) as usize, mover);

        let opening = (men[0] + men[1] + crowned[0] + crowned[1]) * self.opening_share / 256;
        // Once both sides have a king, a lead counts for much less.
        let damping = u32::from(crowned[0].min(crowned[1]) > 0);
        [mover * (opening >> damping), mover * ((WHOLE - opening) >> damping)]
    }
}

/// Where a square lies when the board is turned round.
fn turned(board: Board, square: Square) -> Square {
    let last = board.size() - 1;
    Square::new(last - square.file(), last - square.rank()).unwrap_or(square)
}

/// The same for each bit.
pub fn turned_bits(board: Board) -> [u8; 64] {
    let mut places = [0; 64];
    for square in board.squares() {
        if let (Some(bit), Some(image)) = (board.bit_of(square), board.bit_of(turned(board, square))) {
            places[bit as usize] = image as u8;
        }
    }
    places
}

fn dark_squares(([left, bottom], width, height): Window) -> impl Iterator<Item = (u8, u8)> {
    let cells =
        (bottom..bottom + height).flat_map(move |rank| (left..left + width).map(move |file| (file, rank)));
    cells.filter(|(file, rank)| (file + rank) % 2 == 0)
}
