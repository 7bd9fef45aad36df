//! The best-move search and the levels.

mod levels;
mod limits;
mod minimax;
mod tactics;

use lautapelit_core::{AnyPosition, Game, Position};

/// A game from a position, after some moves.
pub fn game(variant: &str, position: &str, moves: &str) -> Game {
    let mut game = Game::new(AnyPosition::parse(variant.parse().unwrap(), position).unwrap());
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    game
}
