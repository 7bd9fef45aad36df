//! The heart of a game server: check a player's move against a stored game, and store the game again.
//!
//! `cargo run --example server`

use std::error::Error;

use lautapelit_core::{
    AnyPosition, Color, Game, GameOver, IllegalMove, ParseError, ParseErrorKind, Position,
};

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("it is not your turn")]
    OutOfTurn,
    #[error(transparent)]
    Over(#[from] GameOver),
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the stored game is damaged: {0}")]
    Storage(#[from] serde_json::Error),
}

/// Reading replays the game, so a stored game that breaks a rule is refused too.
fn submit(stored: &str, player: Color, text: &str) -> Result<String, Refusal> {
    let mut game: Game = serde_json::from_str(stored)?;
    game.ensure_playable()?;
    if game.position().turn() != player {
        return Err(Refusal::OutOfTurn);
    }
    game.play(game.position().parse_move(text)?)?;
    Ok(serde_json::to_string(&game)?)
}

/// The name of the broken rule, for a client that has its own words for it.
fn broken_rule(refusal: &Refusal) -> Option<&'static str> {
    let Refusal::Text(error) = refusal else { return None };
    let ParseErrorKind::Illegal(illegal) = error.kind() else { return None };
    Some(illegal.violation().name())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut stored = serde_json::to_string(&Game::new(AnyPosition::new("tammi,repetition=2".parse()?)))?;
    for request in ["white c3-d4", "white a3-b4", "black f6-e5", "white a3-b4", "white d4:f6"] {
        let (player, text) = request.split_once(' ').ok_or("a request is a side and a move")?;
        match submit(&stored, player.parse()?, text) {
            Ok(next) => stored = next,
            Err(refusal) => println!("{request}: {refusal} [{}]", broken_rule(&refusal).unwrap_or("other")),
        }
    }
    println!("{stored}");
    assert!(stored.contains(r#""moves":["c3-d4","f6-e5","d4xf6"]"#));
    Ok(())
}
