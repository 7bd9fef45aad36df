//! A small network, which sees what the patterns cannot: the kings, and pieces far apart.
//!
//! One hidden layer looks at the board from each side. Its sums are kept from the last position, which in a search
//! differs by only a few pieces.

use lautapelit_core::{Board, Color, Position, accelerate};

use super::draughts::turned_bits;
use super::morris;

/// The hidden units for each side.
pub const HIDDEN: usize = 128;
/// A side's own men and kings and then the enemy's, on each bit of the board.
pub const INPUTS: usize = 4 * 64;
/// The stages of a game, each with its own output weights.
pub const STAGES: usize = 8;
/// The rows of a network: one for each input, the biases, and for each stage the mover's outputs and the other side's.
pub const ROWS: usize = INPUTS + 1 + 2 * STAGES;
/// A hidden unit is clipped to this, and then squared.
pub const HIDDEN_ONE: i16 = 255;
/// An output weight of 1. None is as much as 2, so that its product with a hidden unit fits 16 bits.
pub const OUTPUT_ONE: i16 = 64;

type Row = [i16; HIDDEN];

/// White's men and kings, and then Black's. In morris a bit above the men tells those in hand, and the mills
/// that are near stand in place of the kings.
pub type Planes = [u64; 4];

/// Turns one board's positions into inputs.
#[derive(Debug)]
pub struct Inputs {
    /// Each bit's place as White and as Black see it.
    places: [[u8; 64]; 2],
}

impl Inputs {
    /// Black sees a draughts board turned round.
    pub fn new(board: Board) -> Self {
        let same = std::array::from_fn(|bit| bit as u8);
        Self { places: [same, if board == Board::Morris { same } else { turned_bits(board) }] }
    }

    /// A position's planes and its stage.
    #[inline(always)]
    pub fn of<P: Position>(position: &P) -> (Planes, usize) {
        let [white, black, kings] = position.bitboards();
        let (pieces, variant) = ((white | black).count_ones() as usize, position.variant());
        if let Some(rules) = variant.morris() {
            let hands = Color::ALL.map(|color| usize::from(position.in_hand(color)));
            let stage = match hands[0] + hands[1] {
                0 => (pieces.saturating_sub(6) / 3).min(3),
                in_hand => 4 + ((in_hand - 1) / 3).min(3),
            };
            let mills = |color| morris::mill_plane(position, rules, color);
            let men = [white | 1 << (32 + hands[0]), black | 1 << (32 + hands[1])];
            return ([men[0], mills(Color::White), men[1], mills(Color::Black)], stage);
        }
        let stage = pieces.saturating_sub(2) / if variant.board() == Board::Draughts10 { 4 } else { 3 };
        ([white & !kings, white & kings, black & !kings, black & kings], stage.min(STAGES - 1))
    }

    /// Calls `visit` with each input that `planes` have, as a side sees them.
    #[inline(always)]
    pub fn visit(&self, planes: Planes, side: usize, mut visit: impl FnMut(usize)) {
        for (kind, mut bits) in planes.into_iter().enumerate() {
            while bits != 0 {
                visit(
                    (kind ^ (2 * side)) * 64
                        + usize::from(self.places[side][bits.trailing_zeros() as usize] % 64),
                );
                bits &= bits - 1;
            }
        }
    }
}

#[repr(align(64))]
struct Rows([Row; ROWS]);

pub struct Network {
    inputs: Inputs,
    rows: Box<Rows>,
    /// The hundredths of a man in an output of 1.
    pub scale: i16,
}

/// The hidden layer of the last position, without its biases. At first that is an empty board.
#[repr(align(64))]
pub struct Hidden {
    sums: [Row; 2],
    planes: Planes,
}

impl Default for Hidden {
    fn default() -> Self {
        Self { sums: [[0; HIDDEN]; 2], planes: [0; 4] }
    }
}

impl Network {
    /// How many numbers it is made from.
    pub const NUMBERS: usize = ROWS * HIDDEN + 1;

    /// From its rows, and then its scale.
    pub fn new(board: Board, numbers: &[i16]) -> Option<Self> {
        let (rows, &[scale]) = numbers.as_chunks() else { return None };
        Some(Self { inputs: Inputs::new(board), rows: Box::new(Rows(rows.try_into().ok()?)), scale })
    }

    /// What [`new`](Self::new) was given.
    pub fn numbers(&self) -> impl Iterator<Item = i16> {
        self.rows.0.as_flattened().iter().copied().chain([self.scale])
    }

    /// In hundredths of a man, for the side to move.
    #[inline(never)]
    pub fn evaluate(&self, hidden: &mut Hidden, (planes, stage): (Planes, usize), turn: Color) -> i32 {
        let (rows, old) = (&self.rows.0, std::mem::replace(&mut hidden.planes, planes));
        let added = std::array::from_fn(|kind| planes[kind] & !old[kind]);
        let removed = std::array::from_fn(|kind| old[kind] & !planes[kind]);
        let total = accelerate(
            #[inline(always)]
            || {
                let mut total = 0;
                for (side, kept) in hidden.sums.iter_mut().enumerate() {
                    let mut sums = *kept;
                    self.inputs.visit(
                        added,
                        side,
                        #[inline(always)]
                        |input| apply(&mut sums, &rows[input], i16::wrapping_add),
                    );
                    self.inputs.visit(
                        removed,
                        side,
                        #[inline(always)]
                        |input| apply(&mut sums, &rows[input], i16::wrapping_sub),
                    );
                    *kept = sums;
                    let outputs = &rows[INPUTS + 1 + 2 * stage + (side ^ turn as usize)];
                    total += i64::from(output(kept, &rows[INPUTS], outputs));
                }
                total
            },
        );
        (total * i64::from(self.scale) / (i64::from(HIDDEN_ONE).pow(2) * i64::from(OUTPUT_ONE))) as i32
    }
}

#[inline(always)]
fn apply(sums: &mut Row, row: &Row, change: impl Fn(i16, i16) -> i16) {
    for unit in 0..HIDDEN {
        sums[unit] = change(sums[unit], row[unit]);
    }
}

#[inline(always)]
fn output(sums: &Row, biases: &Row, weights: &Row) -> i32 {
    let mut total = 0_i32;
    for unit in 0..HIDDEN {
        let active = sums[unit].wrapping_add(biases[unit]).clamp(0, HIDDEN_ONE);
        total = total.wrapping_add(i32::from(active.wrapping_mul(weights[unit])) * i32::from(active));
    }
    total
}
