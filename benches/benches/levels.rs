//! Seeded matches: each level of the exact search against the one below, and the top one against random moves.
//!
//! `cargo bench --bench levels -- --games 200` plays the full matches, and fails if a score falls
//! short. A plain `cargo bench` plays a sample that is too small to judge.

use std::collections::HashSet;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use lautapelit_core::{AnyPosition, Color, Game, Move, Position, Preset};
use lautapelit_search::Level;

const SAMPLE: usize = 6;
const FULL: usize = 200;
/// Each opening serves two games, and tammi has only some hundreds of them.
const MOST: usize = 1000;
const OPENING_PLIES: usize = 4;

/// The least score, in per cent, against the level below and against random moves.
const OVER_LEVEL_BELOW: f64 = 65.0;
const OVER_RANDOM: f64 = 98.0;

/// Knuth's linear congruential generator, of which only the high bits are used.
struct Dice(u64);

impl Dice {
    fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        self.0 >> 33
    }

    fn pick(&mut self, position: AnyPosition) -> Move {
        position.nth_move(self.roll() as usize % position.count_moves()).unwrap()
    }
}

/// Different positions, a few random plies from the start.
fn openings(preset: Preset) -> impl Iterator<Item = AnyPosition> {
    let (start, mut dice, mut seen) = (AnyPosition::new(preset.variant()), Dice(1), HashSet::new());
    let opening = move || (0..OPENING_PLIES).fold(start, |at, _| at.play_unchecked(dice.pick(at)));
    std::iter::repeat_with(opening).filter(move |&opening| seen.insert(opening))
}

/// A match, from the side of the stronger player.
#[derive(Default)]
struct Tally {
    won: u32,
    drawn: u32,
    lost: u32,
    moves: u32,
    thinking: Duration,
}

impl Tally {
    /// An opponent of `None` moves at random.
    fn play(&mut self, opening: AnyPosition, color: Color, level: Level, opponent: Option<Level>) {
        let (mut game, mut dice) = (Game::new(opening), Dice(opening.key() ^ color as u64));
        let (seed, other_seed) = (dice.roll(), dice.roll());
        while game.outcome().is_none() {
            let m = if game.position().turn() == color {
                let started = Instant::now();
                let m = level.choose(&game, seed).unwrap();
                self.thinking += started.elapsed();
                self.moves += 1;
                m
            } else if let Some(opponent) = opponent {
                opponent.choose(&game, other_seed).unwrap()
            } else {
                dice.pick(game.position())
            };
            game.play(m).unwrap();
        }
        match game.outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) if winner == color => self.won += 1,
            Some(_) => self.lost += 1,
            None => self.drawn += 1,
        }
    }

    fn per_cent(&self) -> f64 {
        f64::from(100 * self.won + 50 * self.drawn) / f64::from(self.won + self.drawn + self.lost)
    }
}

/// The games a pairing, or `None` if they are asked for wrongly.
fn games_asked() -> Option<usize> {
    let mut rest = std::env::args().skip_while(|arg| arg != "--games");
    if rest.next().is_none() {
        // `cargo test --benches` passes no `--bench`, and only wants to see that this runs.
        return Some(if std::env::args().any(|arg| arg == "--bench") { SAMPLE } else { 2 });
    }
    rest.next()?.parse().ok().filter(|games| (2..=MOST).contains(games) && games % 2 == 0)
}

fn main() -> ExitCode {
    let Some(games) = games_asked() else {
        eprintln!("--games takes an even number from 2 to {MOST}");
        return ExitCode::from(2);
    };
    // The levels above it are the engine, which the trainer's `duel` measures.
    let levels = &Level::ALL[..Level::Expert.number().into()];
    let steps = levels.windows(2).map(|pair| (pair[1], Some(pair[0]), OVER_LEVEL_BELOW));
    let pairings: Vec<_> = steps.chain(levels.last().map(|&top| (top, None, OVER_RANDOM))).collect();

    let mut verdict = ExitCode::SUCCESS;
    println!("variant  level   against    won drawn  lost   score  ms/move");
    for preset in [Preset::Tammi, Preset::Myllari] {
        for &(level, opponent, least) in &pairings {
            let mut tally = Tally::default();
            for opening in openings(preset).take(games / 2) {
                Color::ALL.into_iter().for_each(|color| tally.play(opening, color, level, opponent));
            }
            let (Tally { won, drawn, lost, .. }, score) = (&tally, tally.per_cent());
            let (variant, against) = (preset.name(), opponent.map_or("random", Level::name));
            let pace = 1e3 * tally.thinking.as_secs_f64() / f64::from(tally.moves);
            println!("{variant:8} {level:7} {against:8} {won:5} {drawn:5} {lost:5} {score:6.2}% {pace:8.2}");
            if games >= FULL && score < least {
                eprintln!("{variant}: {level} must score {least}% against {against}");
                verdict = ExitCode::FAILURE;
            }
        }
    }
    verdict
}
