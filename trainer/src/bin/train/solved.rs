//! Positions of a solved game, with their exact values.

use std::ops::Range;
use std::sync::Arc;

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Game, Position, TableValue};
use lautapelit_search::{Engine, Request, Weights};
use lautapelit_tables::{TableError, Tables};

use crate::self_play::Sample;

/// For so many plies, every other move is a random one that keeps the value. The engine then plays on.
const OPENING_PLIES: Range<u32> = 4..22;
const LATER_PLIES: u32 = 30;
const NODES: u64 = 150;
/// The first plies have so few positions that they would be learnt over and over.
const FIRST_PLY: u32 = 4;
/// A search sees the rest of a game that is this near its end.
const LAST_PLIES: u16 = 12;

/// All the positions that a move of one game could have led to.
///
/// The game is like a line of a search, which heads for what the weights misjudge and takes men that it should leave.
/// Games of sound moves alone have few such positions.
pub fn play(tables: &Tables, weights: &Arc<Weights>, seed: u64) -> Result<Vec<Sample>, TableError> {
    let (mut random, mut position) = (Rng::with_seed(seed), AnyPosition::new(weights.variant()));
    let (weights, request) = (Arc::clone(weights), Request::new().nodes(NODES));
    let mut engine = Engine::with_weights(move |_| Some(Arc::clone(&weights)), 64 * NODES as usize);
    let (opening, mut seen, mut samples) = (random.u32(OPENING_PLIES), Vec::new(), Vec::new());
    for ply in 0..opening + LATER_PLIES {
        let moves = tables.moves(&position)?;
        let Some(&(_, best)) = moves.first() else { break };
        if seen.contains(&position) || best.plies().is_some_and(|plies| plies < LAST_PLIES) {
            break;
        }
        seen.push(position);
        if ply >= FIRST_PLY || random.u32(..32) == 0 {
            let after =
                |m, value| Sample { position: position.play_unchecked(m), value: 1.0 - points(value) };
            samples.extend(moves.iter().map(|&(m, value)| after(m, value)));
        }
        let mut choices = moves;
        match (random.u32(..8), ply < opening) {
            (0, _) | (..4, true) => choices.retain(|(_, value)| value.verdict() == best.verdict()),
            (..3, false) => choices.retain(|(m, _)| m.is_capture()),
            _ => choices.clear(),
        }
        let by_engine = || Some(engine.run(&Game::new(position), &request).ok()?[0].best_move());
        let Some(m) = random.choice(choices).map(|(m, _)| m).or_else(by_engine) else { break };
        position = position.play_unchecked(m);
    }
    Ok(samples)
}

/// A long win counts for less than a short one, which gives a search a slope to follow.
fn points(value: TableValue) -> f32 {
    let plies = f32::from(value.plies().unwrap_or(0));
    0.5 + value.verdict() as i8 as f32 * (0.25 + 0.25 * (-plies / 50.0).exp())
}
