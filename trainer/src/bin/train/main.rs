//! Fits the engine's weights to its own games, or to the tables of a solved game.

mod book;
mod model;
mod network;
mod self_play;
mod solved;

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Parser, value_parser};
use fastrand::Rng;
use lautapelit_core::Variant;
use lautapelit_search::Weights;
use lautapelit_tables::Tables;
use rayon::prelude::*;

use crate::model::Model;
use crate::self_play::{Player, Sample};

/// Fit the engine's weights to self-play
///
/// Each round plays games with the weights so far, and learns from the later half of all games. The same arguments give
/// the same weights, on any number of threads.
#[derive(Debug, Parser)]
struct Args {
    variant: Variant,
    /// The file to write after each round
    output: PathBuf,
    #[arg(long, default_value_t = 40)]
    rounds: u32,
    /// The games of a round
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(10..))]
    games: u32,
    /// The positions searched for a move in the last round. From nothing, the first has a quarter of them
    #[arg(long, default_value_t = 800, value_parser = value_parser!(u32).range(40..=1_000_000))]
    nodes: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Go on from these weights, and not from nothing
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Learn the values in the tables of a whole game, from quick games in place of self-play
    #[arg(long, value_name = "DIR", conflicts_with = "nodes")]
    tables: Option<PathBuf>,
    /// The steps of learning for each new position
    #[arg(long, default_value_t = 12, value_parser = value_parser!(u16).range(1..))]
    steps: u16,
    /// End with a book of morris, with all the draws of placing, and the slides that come up once in so many games
    #[arg(long, value_name = "GAMES", requires = "tables", value_parser = value_parser!(u32).range(1..))]
    book: Option<u32>,
}

const RATE: f32 = 0.08;

fn main() -> ExitCode {
    let args = Args::parse();
    // A run that is stopped leaves the weights of a whole round.
    let part = args.output.with_extension("part");
    match train(&args, |weights| fs::write(&part, weights).and_then(|()| fs::rename(&part, &args.output))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn train(args: &Args, mut keep: impl FnMut(&[u8]) -> std::io::Result<()>) -> Result<(), Box<dyn Error>> {
    let (board, mut random) = (args.variant.board(), Rng::with_seed(args.seed));
    let (mut model, mut hundredth) = (Model::new(board, &mut random), 0.01);
    let mut latest = args.from.as_ref().map(Weights::open).transpose()?;
    if let Some(earlier) = &latest {
        earlier
            .check(args.variant)
            .or_else(|error| if earlier.variant().board() == board { Ok(()) } else { Err(error) })?;
        hundredth = model.start_from(earlier);
    }
    let (tables, is_fresh) = (args.tables.as_ref().map(Tables::new), args.from.is_none());
    let (mut samples, mut starts) = (Vec::<Sample>::new(), Vec::new());
    for round in 1..=args.rounds {
        let weights = Weights::from_bytes("the model", &model.file(args.variant, hundredth))?;
        let quarters = if is_fresh { args.rounds as u64 + 3 * round as u64 } else { 4 * args.rounds as u64 };
        let nodes = u64::from(args.nodes) * quarters / (4 * u64::from(args.rounds));
        // At first only the results tell anything. Later the scores do too, with less noise.
        let lambda = 0.88 + if is_fresh { 0.12 * 0.9_f32.powi(round as i32 - 1) } else { 0.0 };
        let player = Player { weights: Arc::new(weights), hundredth, nodes, lambda };
        let seeds: Vec<_> = (0..args.games).map(|_| random.u64(..)).collect();
        let play = |seed| match &tables {
            Some(tables) => solved::play(tables, &player.weights, seed),
            None => Ok(player.play(args.variant, seed)),
        };
        let fresh = seeds.into_par_iter().map(play).collect::<Result<Vec<_>, _>>()?.concat();
        if fresh.is_empty() {
            return Err("the games had no quiet positions".into());
        }
        let error = model.error(&fresh);
        starts.push(samples.len());
        samples.extend(&fresh);
        // Small last steps average the noise away.
        let rate = RATE * ((args.rounds + 1 - round) as f32 / 6.0).min(1.0);
        model.learn(
            &samples[starts[starts.len() / 2]..],
            usize::from(args.steps) * fresh.len(),
            rate,
            &mut random,
        );
        hundredth = model.hundredth(&fresh, &mut random);
        let file = model.file(args.variant, hundredth);
        keep(&file)?;
        latest = Some(Weights::from_bytes("the model", &file)?);
        let (positions, man) = (samples.len(), 100.0 * hundredth);
        eprintln!(
            "round {round}: {positions} positions, error {error:.4} on the new ones, a man is {man:.2}"
        );
    }
    if let Some((games, tables)) = args.book.zip(tables) {
        let weights = latest.ok_or("a book needs weights: give --from or some --rounds")?;
        if weights.variant() != args.variant {
            return Err(format!("a book needs weights of {} itself: give some --rounds", args.variant).into());
        }
        let book = book::Writer::write(&tables, &weights, games)?;
        let file = Weights::file(args.variant, weights.numbers().into_iter(), book);
        if file.len() > Weights::MOST_BYTES {
            return Err("the book does not fit in a file of weights: give --book fewer games".into());
        }
        keep(&file)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use lautapelit_core::Tammi;

    use super::*;

    fn trained(seed: u64) -> Vec<u8> {
        let line = format!("train tammi unused --rounds 6 --games 60 --nodes 60 --seed {seed}");
        let mut last = Vec::new();
        let keep = |weights: &[u8]| {
            last = weights.to_vec();
            Ok(())
        };
        train(&Args::parse_from(line.split(' ')), keep).unwrap();
        last
    }

    #[test]
    fn a_seed_repeats_its_weights_and_they_value_men() {
        let bytes = trained(1);
        assert!(bytes == trained(1) && bytes != trained(2));
        let men_up: Tammi = "W:Wa1,c1,e1,g1,b2,d2:Bb8,d8,f8".parse().unwrap();
        assert!(Weights::from_bytes("trained", &bytes).unwrap().evaluate(&men_up) > 100);
    }
}
