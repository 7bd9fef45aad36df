//! Games, draws, symmetries, learning aids and the stored forms, through the public API.

#![cfg(feature = "alloc")]

mod bitboards;
mod draws;
mod environment;
mod history;
mod learning;
mod packing;
#[cfg(feature = "serde")]
mod serde_forms;
mod symmetry;
mod values;

use lautapelit_core::{AnyPosition, Game, Position, Preset, Variant};

fn position(variant: &str, text: &str) -> AnyPosition {
    AnyPosition::parse(variant.parse().unwrap(), text).unwrap()
}

fn game(variant: &str, start: &str, moves: &str) -> Game {
    let mut game = Game::new(position(variant, start));
    play(&mut game, moves);
    game
}

fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        let m = game.position().parse_move(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        game.play(m).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
}

/// A seeded stream of numbers below a bound.
fn dice(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    }
}

/// Random moves until the game ends, or for 200 plies.
fn random_game(variant: Variant, seed: u64) -> Game {
    let (mut game, mut roll) = (Game::new(AnyPosition::new(variant)), dice(seed));
    while game.outcome().is_none() && game.moves().len() < 200 {
        let position = game.position();
        game.play(position.nth_move(roll(position.count_moves())).unwrap()).unwrap();
    }
    game
}

fn random_games(each_preset: u64) -> impl Iterator<Item = Game> {
    Preset::ALL
        .iter()
        .flat_map(move |preset| (0..each_preset).map(|seed| random_game(preset.variant(), seed)))
}

fn random_positions(games_each_preset: u64) -> impl Iterator<Item = AnyPosition> {
    random_games(games_each_preset).flat_map(|game| game.positions().to_vec())
}

/// The rows of a tab-separated golden file.
fn rows<const N: usize>(file: &str) -> impl Iterator<Item = [&str; N]> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}
