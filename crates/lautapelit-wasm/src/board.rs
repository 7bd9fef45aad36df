//! The pieces on a board, for drawing them.

use lautapelit_core::{Color, Setup};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Piece {
    square: String,
    #[tsify(type = "Color")]
    pub color: Color,
    king: bool,
}

pub fn pieces(board: &Setup) -> Vec<Piece> {
    let variant = board.variant();
    let pieces = variant.board().squares().iter().filter_map(|square| {
        let (piece, square) = (board.piece_at(square)?, variant.square_name(square).to_string());
        Some(Piece { square, color: piece.color(), king: piece.is_king() })
    });
    pieces.collect()
}
