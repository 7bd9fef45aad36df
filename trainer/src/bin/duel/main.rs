//! Measures the engine's strength.

mod opponent;
mod score;

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Parser, value_parser};
use fastrand::Rng;
use lautapelit_core::{AnyPosition, Color, Game, Position, Variant};
use lautapelit_search::{Engine, Request};

use crate::opponent::{Opponent, OpponentArgs, Result, engine};
use crate::score::Score;

/// Some variants have no draw for a game that goes nowhere, so it counts as drawn after this.
const MOST_QUIET_PLIES: u32 = 200;

/// An opening is balanced if a short search finds it within this many hundredths of a man.
const BALANCED: i32 = 60;

/// Play a match between the engine and the exact search, or another program, at equal time
///
/// Each opening is some random plies that leave the game level, and is played with both colours.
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
    /// The engine's weights, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// The engine's threads. The opponent has one
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Stop once the games tell whether the engine is this many Elo stronger, or no stronger. Fail unless it is
    #[arg(long, value_name = "ELO", value_parser = value_parser!(u16).range(1..))]
    sprt: Option<u16>,
    #[command(flatten)]
    opponent: OpponentArgs,
}

struct Duel {
    engine: Engine,
    opponent: Opponent,
    time: Duration,
    /// The time taken and the moves chosen, by the engine and by the opponent.
    thinking: [(Duration, u32); 2],
}

impl Duel {
    /// The engine's half points.
    fn play(&mut self, opening: AnyPosition, side: Color) -> Result<usize> {
        let (mut game, engine) = (Game::new(opening), &mut self.engine);
        engine.clear();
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
    let (mut judge, request) = (Engine::new(), Request::new().nodes(20_000));
    let mut is_balanced = |opening| {
        judge
            .run(&Game::new(opening), &request)
            .is_ok_and(|lines| lines[0].score().hundredths().abs() <= BALANCED)
    };
    let found: Vec<_> =
        tries.filter(|&opening| seen.insert(opening) && is_balanced(opening)).take(wanted).collect();
    if found.len() < wanted {
        return Err("there are too few balanced openings: give more --opening-plies".into());
    }
    Ok(found)
}

fn main() -> ExitCode {
    run(Args::parse()).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(args: Args) -> Result<()> {
    let (opponent, mut engine) =
        (args.opponent.start(args.variant)?, engine(args.variant, args.weights.as_deref())?);
    engine.set_threads(args.threads)?;
    let mut duel =
        Duel { engine, opponent, time: Duration::from_millis(args.time), thinking: Default::default() };
    let (mut score, mut verdict) = (Score::default(), None);
    for opening in openings(&args)? {
        score.add([duel.play(opening, Color::White)?, duel.play(opening, Color::Black)?]);
        verdict = args.sprt.and_then(|elo| score.is_stronger(elo.into()));
        if verdict.is_some() {
            break;
        }
    }
    let [ours, theirs] = duel.thinking.map(|(time, moves)| 1e3 * time.as_secs_f64() / f64::from(moves));
    println!("{}: {score}\n{ours:.1} ms a move against {theirs:.1}", args.variant);
    match (args.sprt, verdict) {
        (None, _) => {}
        (Some(_), Some(true)) => println!("The engine is stronger."),
        (Some(elo), Some(false)) => return Err(format!("the engine is not {elo} Elo stronger").into()),
        (Some(_), None) => return Err("the games did not tell: give more --games".into()),
    }
    Ok(())
}
