//! Draughts: material, men that advance through the centre, a guarded back row, and kings that chase.

use std::sync::LazyLock;

use lautapelit_core::{Board, Color, Position, Square};

use crate::score::MAN;

const FLYING_KING: i32 = 300;
const SHORT_KING: i32 = 140;
/// For each file or rank between a piece and the nearest edge.
const CENTRE: i32 = 3;
/// For a man that keeps the enemy from crowning.
const BACK_ROW: i32 = 9;
/// For a man one, two and three steps from its crown.
const NEAR_CROWN: [i32; 3] = [30, 16, 5];
/// For a flying king on the diagonal that cuts the board in two.
const LONG_DIAGONAL: i32 = 15;
/// For each step between a short king of the stronger side and its nearest enemy.
const CHASE: i32 = 3;

#[inline]
pub fn evaluate<P: Position>(position: &P) -> i32 {
    let (us, them) = (position.turn(), !position.turn());
    let flying = position.variant().draughts().is_some_and(|rules| rules.flying_kings());
    let material = |color| {
        let (pieces, king) = (position.pieces(color), if flying { FLYING_KING } else { SHORT_KING });
        MAN * pieces.len() as i32 + (king - MAN) * (pieces & position.kings()).len() as i32
    };
    let (ours, theirs) = (material(us), material(them));
    let lead = ours - theirs;
    // A lead grows as the board empties, so the stronger side trades.
    let trades = lead * 2 * MAN / (ours + theirs + 4 * MAN);
    let chase = match lead.signum() {
        1 if !flying => -CHASE * distance_to_enemy(position, us),
        -1 if !flying => CHASE * distance_to_enemy(position, them),
        _ => 0,
    };
    let placing = PieceSquares::of(position.variant().board()).for_white(position.bitboards(), flying);
    lead + trades + chase + if us == Color::White { placing } else { -placing }
}

/// What a piece adds on each bit of a board.
struct PieceSquares {
    /// White's and Black's.
    men: [[i32; 64]; 2],
    /// Short ones and flying ones.
    kings: [[i32; 64]; 2],
}

impl PieceSquares {
    /// The two 8×8 boards have the same bits, and nothing here tells left from right.
    fn of(board: Board) -> &'static Self {
        static BOARDS: LazyLock<[PieceSquares; 2]> =
            LazyLock::new(|| [Board::Draughts8, Board::Draughts10].map(PieceSquares::new));
        &BOARDS[usize::from(board == Board::Draughts10)]
    }

    fn new(board: Board) -> Self {
        let (last, mut tables) = (board.size() - 1, Self { men: [[0; 64]; 2], kings: [[0; 64]; 2] });
        let from_edge = |line: u8| i32::from(line.min(last - line));
        for square in board.squares() {
            let (bit, file, rank) =
                (board.bit_of(square).unwrap_or(0) as usize, square.file(), square.rank());
            for (men, row) in tables.men.iter_mut().zip([rank, last - rank]) {
                let near_crown = NEAR_CROWN.get(usize::from(last - row).wrapping_sub(1)).unwrap_or(&0);
                let guard = if row == 0 && from_edge(file) > 0 { BACK_ROW } else { 0 };
                men[bit] = i32::from(row) + near_crown + guard + CENTRE * from_edge(file);
            }
            tables.kings[0][bit] = CENTRE * (from_edge(file) + from_edge(rank));
            tables.kings[1][bit] = if file == rank { LONG_DIAGONAL } else { 0 };
        }
        tables
    }

    fn for_white(&self, [white, black, kings]: [u64; 3], flying: bool) -> i32 {
        let side = |pieces: u64, men| {
            sum(pieces & !kings, men) + sum(pieces & kings, &self.kings[usize::from(flying)])
        };
        side(white, &self.men[0]) - side(black, &self.men[1])
    }
}

/// The steps from each of a side's kings to the nearest enemy.
fn distance_to_enemy<P: Position>(position: &P, color: Color) -> i32 {
    let steps = |a: Square, b: Square| a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank()));
    let nearest = |king| position.pieces(!color).iter().map(|enemy| steps(king, enemy)).min();
    (position.pieces(color) & position.kings()).iter().filter_map(nearest).map(i32::from).sum()
}

#[inline]
fn sum(mut bits: u64, values: &[i32; 64]) -> i32 {
    let mut sum = 0;
    while bits != 0 {
        sum += values[bits.trailing_zeros() as usize];
        bits &= bits - 1;
    }
    sum
}
