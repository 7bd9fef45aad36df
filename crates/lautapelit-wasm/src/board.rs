//! The pieces on a board, for drawing them.

use lautapelit_core::{Color, Setup};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::values::to_js;

#[derive(Serialize)]
struct Piece {
    square: String,
    color: Color,
    king: bool,
}

pub fn pieces(board: &Setup) -> Result<JsValue> {
    let variant = board.variant();
    let pieces = variant.board().squares().iter().filter_map(|square| {
        let (piece, square) = (board.piece_at(square)?, variant.square_name(square).to_string());
        Some(Piece { square, color: piece.color(), king: piece.is_king() })
    });
    to_js(&pieces.collect::<Vec<_>>())
}
