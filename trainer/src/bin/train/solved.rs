//! Positions of a solved game, with their exact values.

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Position, TableValue, Variant, Verdict};
use lautapelit_tables::{TableError, Tables};

use crate::self_play::Sample;

/// One move in this many is any move, so that the games come to be won and lost too.
const SLIP_ODDS: u32 = 24;
const LONGEST_GAME: usize = 44;
/// The first plies have so few positions that they would be learnt over and over.
const FIRST_PLY: usize = 4;

/// A random game whose moves keep its value, and all the positions that a move of it could have led to.
pub fn play(tables: &Tables, variant: Variant, seed: u64) -> Result<Vec<Sample>, TableError> {
    let (mut random, mut position, mut samples) =
        (Rng::with_seed(seed), AnyPosition::new(variant), Vec::new());
    for ply in 0..LONGEST_GAME {
        let moves = tables.moves(&position)?;
        let Some(&(_, best)) = moves.first() else { break };
        let after = |&(m, value): &(_, TableValue)| Sample {
            position: position.play_unchecked(m),
            value: 1.0 - points(value),
        };
        let is_kept = ply >= FIRST_PLY || random.u32(..32) == 0;
        samples.extend(moves.iter().filter(|(_, value)| is_kept && value.plies() != Some(1)).map(after));
        let choices = match best.verdict() {
            _ if random.u32(..SLIP_ODDS) == 0 => moves.len(),
            Verdict::Draw => moves.partition_point(|&(_, value)| value == best),
            _ => moves.len().min(2),
        };
        position = position.play_unchecked(moves[random.usize(..choices)].0);
    }
    Ok(samples)
}

/// A long win counts for less than a short one, which gives a search a slope to follow.
fn points(value: TableValue) -> f32 {
    let plies = f32::from(value.plies().unwrap_or(0));
    0.5 + value.verdict() as i8 as f32 * (0.25 + 0.25 * (-plies / 50.0).exp())
}
