//! Measures the engine's strength.

mod opponent;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use clap::{Parser, value_parser};
use fastrand::Rng;
use lautapelit_core::{AnyPosition, Color, Game, Position, Variant};
use lautapelit_search::{Engine, Request};

use crate::opponent::{Opponent, OpponentArgs, Result};

/// Some variants have no draw for a game that goes nowhere, so it counts as drawn after this.
const MOST_QUIET_PLIES: u32 = 200;

/// Play a match between the engine and the exact search, or another program, at equal time on one thread
///
/// Each opening is some random plies, and is played with both colours.
#[derive(Debug, Parser)]
struct Args {
    variant: Variant,
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(4..))]
    games: u32,
    /// The milliseconds for a move
    #[arg(long, default_value_t = 100)]
    time: u64,
    #[arg(long, default_value_t = 4)]
    opening_plies: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    opponent: OpponentArgs,
}

struct Duel {
    opponent: Opponent,
    time: Duration,
    /// The time taken and the moves chosen, by the engine and by the opponent.
    thinking: [(Duration, u32); 2],
}

impl Duel {
    /// The engine's half points.
    fn play(&mut self, opening: AnyPosition, side: Color) -> Result<usize> {
        let (mut game, mut engine) = (Game::new(opening), Engine::new());
        self.opponent.new_game()?;
        while game.outcome().is_none() && game.clock().quiet_plies() < MOST_QUIET_PLIES {
            // That opponent starts anew for each move, so a table that lasted would pass for a better search.
            if let Opponent::Release(_) = self.opponent {
                engine.clear();
            }
            let (position, started) = (game.position(), Instant::now());
            if let (Some(only), None) = (position.nth_move(0), position.nth_move(1)) {
                game.play(only)?;
                continue;
            }
            let m = match position.turn() == side {
                true => engine.run(&game, &Request::new().time(self.time))?[0].best_move(),
                false => self.opponent.choose(&game, self.time)?,
            };
            let (time, moves) = &mut self.thinking[usize::from(position.turn() != side)];
            (*time, *moves) = (*time + started.elapsed(), *moves + 1);
            game.play(m)?;
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner());
        Ok(winner.map_or(1, |winner| 2 * usize::from(winner == side)))
    }
}

fn openings(args: &Args) -> Result<Vec<AnyPosition>> {
    let (mut random, mut seen, wanted) =
        (Rng::with_seed(args.seed), HashSet::new(), args.games.div_ceil(2) as usize);
    let mut step =
        |at: AnyPosition| at.nth_move(random.usize(..at.count_moves().max(1))).map(|m| at.play_unchecked(m));
    let tries = (0..100 * wanted)
        .filter_map(|_| (0..args.opening_plies).try_fold(AnyPosition::new(args.variant), |at, _| step(at)));
    let found: Vec<_> = tries.filter(|&opening| seen.insert(opening)).take(wanted).collect();
    if found.len() < wanted {
        return Err("there are too few different openings: give more --opening-plies".into());
    }
    Ok(found)
}

fn main() -> Result<()> {
    let args = Args::parse();
    let opponent = args.opponent.start(args.variant)?;
    let mut duel = Duel { opponent, time: Duration::from_millis(args.time), thinking: Default::default() };
    let (mut results, mut pairs) = ([0; 3], Vec::new());
    for opening in openings(&args)? {
        let halves = [duel.play(opening, Color::White)?, duel.play(opening, Color::Black)?];
        halves.iter().for_each(|&half| results[half] += 1);
        pairs.push(25.0 * (halves[0] + halves[1]) as f64);
    }
    // The two games of an opening are not independent, so the error comes from the pairs.
    let (count, [lost, drawn, won]) = (pairs.len() as f64, results);
    let score = pairs.iter().sum::<f64>() / count;
    let variance = pairs.iter().map(|pair| (pair - score).powi(2)).sum::<f64>() / (count - 1.0);
    let margin = 1.96 * (variance / count).sqrt();
    let [ours, theirs] = duel.thinking.map(|(time, moves)| 1e3 * time.as_secs_f64() / f64::from(moves));
    println!("{}: {won} won, {drawn} drawn, {lost} lost: {score:.1}% ± {margin:.1}", args.variant);
    println!("{ours:.1} ms a move against {theirs:.1}");
    Ok(())
}
