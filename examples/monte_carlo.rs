//! A Monte Carlo player for any variant: it tries each move in random games, and plays the one that did best.
//!
//! `cargo run --example monte_carlo -- myllari`

use std::env;
use std::error::Error;

use lautapelit_core::{AnyPosition, Color, Game, Move, Position};
use lautapelit_search::{Level, Playouts, RunError};

const GAMES_A_MOVE: u64 = 200;

fn choose(position: &impl Position, seed: u64) -> Result<Option<Move>, RunError> {
    let (playouts, us) = (Playouts::new().seed(seed).threads(1), position.turn());
    let mut best = None;
    for m in position.legal_moves() {
        let totals = playouts.run(&position.play_unchecked(m), GAMES_A_MOVE)?;
        let half_points = GAMES_A_MOVE + totals.wins(us) - totals.wins(!us);
        best = best.max(Some((half_points, m)));
    }
    Ok(best.map(|(_, m)| m))
}

fn main() -> Result<(), Box<dyn Error>> {
    let variant = env::args().nth(1).as_deref().unwrap_or("tammi").parse()?;
    let mut game = Game::new(AnyPosition::new(variant));
    println!("White is Monte Carlo, and Black the beginner level.");
    let outcome = loop {
        if let Some(outcome) = game.outcome() {
            break outcome;
        }
        let (position, seed) = (game.position(), game.moves().len() as u64);
        let m = match position.turn() {
            Color::White => choose(&position, seed)?.ok_or("a game that goes on has a move")?,
            Color::Black => Level::Beginner.choose(&game, seed)?,
        };
        print!("{} ", position.notate(m));
        game.play(m)?;
    };
    println!("\n{outcome}");
    Ok(())
}
