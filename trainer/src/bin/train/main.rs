//! Fits the engine's weights to its own games, starting from nothing.

mod model;
mod self_play;

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Parser, value_parser};
use fastrand::Rng;
use lautapelit_core::Variant;
use lautapelit_search::Weights;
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
    /// The positions searched for a move in the last round. The first has a quarter of them
    #[arg(long, default_value_t = 800, value_parser = value_parser!(u32).range(40..=1_000_000))]
    nodes: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A round takes this many steps for each new position.
const STEPS: usize = 6;
const RATE: f32 = 0.08;

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    train(&args, |weights| fs::write(&args.output, weights))
}

fn train(args: &Args, mut keep: impl FnMut(&[u8]) -> std::io::Result<()>) -> Result<(), Box<dyn Error>> {
    let (board, mut random) = (args.variant.board(), Rng::with_seed(args.seed));
    let (mut model, mut hundredth) = (Model::new(board), 0.01);
    let (mut samples, mut starts) = (Vec::<Sample>::new(), Vec::new());
    for round in 1..=args.rounds {
        let weights = Weights::from_bytes("the model", &model.file(args.variant, hundredth))?;
        let nodes = u64::from(args.nodes) * (u64::from(args.rounds) + 3 * u64::from(round))
            / (4 * u64::from(args.rounds));
        // At first only the results tell anything. Later the scores do too, with less noise.
        let lambda = 0.88 + 0.12 * 0.9_f32.powi(round as i32 - 1);
        let player = Player { weights: Arc::new(weights), hundredth, nodes, lambda };
        let seeds: Vec<_> = (0..args.games).map(|_| random.u64(..)).collect();
        let fresh: Vec<_> =
            seeds.into_par_iter().flat_map_iter(|seed| player.play(args.variant, seed)).collect();
        if fresh.is_empty() {
            return Err("the games had no quiet positions".into());
        }
        let error = model.error(&fresh);
        starts.push(samples.len());
        samples.extend(&fresh);
        // Small last steps average the noise away.
        let rate = RATE * ((args.rounds + 1 - round) as f32 / 6.0).min(1.0);
        model.learn(&samples[starts[starts.len() / 2]..], STEPS * fresh.len(), rate, &mut random);
        hundredth = model.hundredth(&fresh, &mut random);
        keep(&model.file(args.variant, hundredth))?;
        let (positions, man) = (samples.len(), 100.0 * hundredth);
        eprintln!(
            "round {round}: {positions} positions, error {error:.4} on the new ones, a man is {man:.2}"
        );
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
