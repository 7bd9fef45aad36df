//! A board in plain letters.

use lautapelit_core::{AnyPosition, Color, Position, Square};
use lautapelit_play::Language;

/// White is at the bottom. Men are `w` and `b`, kings are capitals, and a free square is a dot.
pub fn diagram(position: &AnyPosition) -> String {
    let board = position.variant().board();
    let letter =
        |square: Square| match position.piece_at(square).map(|piece| (piece.color(), piece.is_king())) {
            Some((Color::White, false)) => 'w',
            Some((Color::White, true)) => 'W',
            Some((Color::Black, false)) => 'b',
            Some((Color::Black, true)) => 'B',
            None if board.squares().contains(square) => '.',
            None => ' ',
        };
    let row = |rank| {
        let cells = (0..board.size()).filter_map(|file| Square::new(file, rank));
        cells.flat_map(|square| [letter(square), ' ']).collect::<String>().trim_end().to_owned()
    };
    (0..board.size()).rev().map(row).chain(Language::English.hands(position)).collect::<Vec<_>>().join("\n")
}
