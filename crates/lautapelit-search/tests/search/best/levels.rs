//! The levels. Their strength is measured in the `levels` benchmark.

use std::collections::HashSet;

use lautapelit_core::{AnyPosition, Color, Game, Move, Position, Preset, Symmetry};
use lautapelit_search::{Evaluation, Level, Search, StandardEvaluation};

use super::game;

fn self_play(preset: Preset, level: Level, seed: u64, plies: usize) -> Game {
    let mut game = Game::new(AnyPosition::new(preset.variant()));
    while game.moves().len() < plies
        && let Ok(m) = level.choose(&game, seed)
    {
        game.play(m).unwrap();
    }
    game
}

#[test]
fn levels_parse_from_names_and_numbers() {
    for (number, &level) in (1..).zip(Level::ALL) {
        assert_eq!(level.number(), number);
        assert_eq!(number.to_string().parse(), Ok(level));
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    assert!(Level::ALL.is_sorted());
    for text in ["", "0", "8", "257", "human"] {
        let error = text.parse::<Level>().unwrap_err().to_string();
        assert_eq!(
            error,
            "a level is 1 to 7 or one of beginner, easy, medium, hard, expert, master, perfect"
        );
    }
}

#[test]
fn a_seed_repeats_its_game_and_other_seeds_differ() {
    for preset in [Preset::Tammi, Preset::Myllari] {
        for &level in Level::ALL.iter().filter(|&&level| level < Level::Master) {
            let opening = |seed| self_play(preset, level, seed, 6).moves().to_vec();
            let openings: HashSet<Vec<Move>> = (0..3).map(opening).collect();
            assert!(openings.len() > 1 && openings.contains(&opening(0)), "{preset:?} {level}");
        }
    }
}

#[test]
fn the_master_too_repeats_a_seed_and_differs_with_another() {
    let start = Game::new(AnyPosition::new(Preset::Myllari.variant()));
    let first = |seed| Level::Master.choose(&start, seed).unwrap();
    let usual = first(0);
    assert!(first(0) == usual && (1..8).any(|seed| first(seed) != usual));
}

#[test]
fn every_preset_is_played_to_its_end_and_judged_alike_for_both_colours() {
    for &preset in Preset::ALL {
        let game = self_play(preset, Level::Easy, 1, 2_000);
        assert!(game.outcome().is_some(), "{preset:?}");
        for position in game.positions() {
            let swapped = position.transform(Symmetry::COLOR_SWAP);
            assert_eq!(
                StandardEvaluation::default().evaluate(position),
                StandardEvaluation::default().evaluate(&swapped),
                "{position}"
            );
        }
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    let game = game("myllari", "W:Wa1,a7,b4,g1:Bc3,e5,f6:H0,0", "");
    for level in Level::ALL {
        assert!(level.choose(&game, 3).unwrap().is_capture(), "{level}");
    }
}

#[test]
fn the_search_plays_toward_each_goal() {
    for preset in [Preset::Poddavki, Preset::Antidraughts, Preset::Breakthrough] {
        let beats_random_moves = |&seed: &usize| {
            let (mut game, side) = (Game::new(AnyPosition::new(preset.variant())), Color::ALL[seed % 2]);
            while game.outcome().is_none() {
                let position = game.position();
                let random = position.nth_move((position.key() as usize / 2 + seed) % position.count_moves());
                let searched = || Search::new().depth(4).run(&game).unwrap().line()[0];
                game.play(if position.turn() == side { searched() } else { random.unwrap() }).unwrap();
            }
            game.outcome().unwrap().winner() == Some(side)
        };
        let wins = (0..10).filter(beats_random_moves).count();
        assert!(wins >= 9, "{wins} wins in {preset}");
    }
}
