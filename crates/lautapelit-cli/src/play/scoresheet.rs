//! The list of moves.

use lautapelit_core::{Game, Position};

/// One numbered move: the first mover's ply and the reply, each as an index into the game's moves.
pub type Row = [Option<usize>; 2];

pub fn rows(game: &Game) -> Vec<Row> {
    let start = game.start();
    let skipped = (start.turn() != start.variant().first() && !game.moves().is_empty()).then_some(None);
    let plies: Vec<_> = skipped.into_iter().chain((0..game.moves().len()).map(Some)).collect();
    plies.chunks(2).map(|pair| [pair[0], pair.get(1).copied().flatten()]).collect()
}

pub fn notation(game: &Game, ply: usize) -> String {
    game.positions()[ply].notate(game.moves()[ply]).to_string()
}

/// A ply's text, with the middle of a long capture left out if it is wider than `width`.
pub fn brief(game: &Game, ply: usize, width: usize) -> String {
    let text = notation(game, ply);
    match text.split_once('x').zip(text.rsplit_once('x')) {
        Some(((from, _), (_, to))) if text.len() > width => format!("{from}…{to}"),
        _ => text,
    }
}

/// The whole game: `1. c3-d4 f6-e5 2. d4xf6`.
pub fn text(game: &Game) -> String {
    let numbered = |(number, [first, reply]): (usize, Row)| {
        let first = first.map_or("...".to_owned(), |ply| notation(game, ply));
        let reply = reply.map(|ply| format!(" {}", notation(game, ply)));
        format!("{number}. {first}{}", reply.unwrap_or_default())
    };
    (1..).zip(rows(game)).map(numbered).collect::<Vec<_>>().join(" ")
}
