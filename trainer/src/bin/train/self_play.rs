//! Games of the engine against itself, as positions to learn from.

use std::sync::Arc;

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Game, Position, Variant};
use lautapelit_search::{Engine, Request, Weights};

/// A game begins with at most this many random plies.
const OPENING_PLIES: usize = 12;
/// One later move in this many is random too, or the weights would never see what a mistake leads to.
const SLIP_ODDS: u32 = 40;
const LONGEST_GAME: usize = 240;
/// More shuffling than this only repeats itself.
const MOST_QUIET_PLIES: u32 = 30;
/// A lead in hundredths of a man at which nothing is left to learn.
const HOPELESS: i32 = 700;

/// A quiet position, and the points out of 1 that the side to move can expect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub position: AnyPosition,
    pub value: f32,
}

#[derive(Debug)]
pub struct Player {
    pub weights: Arc<Weights>,
    /// What a hundredth of a man adds to the log of the odds.
    pub hundredth: f32,
    pub nodes: u64,
    /// The λ of TD(λ): how much of a position's value is that of the next one. The rest is its own score.
    pub lambda: f32,
}

struct Ply {
    position: AnyPosition,
    /// By the search, unless the move was forced.
    value: Option<f32>,
    is_quiet: bool,
    is_slip: bool,
}

pub fn expected_points(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Player {
    pub fn play(&self, variant: Variant, seed: u64) -> Vec<Sample> {
        let (mut random, mut game) = (Rng::with_seed(seed), Game::new(AnyPosition::new(variant)));
        let weights = Arc::clone(&self.weights);
        let mut engine = Engine::with_weights(move |_| Some(Arc::clone(&weights)), 64 * self.nodes as usize);
        let (request, opening) =
            (Request::new().nodes(self.nodes), random.u32(2..=OPENING_PLIES as u32) as usize);
        let mut plies = Vec::new();
        while game.outcome().is_none()
            && game.moves().len() < LONGEST_GAME
            && game.clock().quiet_plies() < MOST_QUIET_PLIES
        {
            let (position, in_opening) = (game.position(), game.moves().len() < opening);
            let moves = position.count_moves();
            let Some(mut m) = position.nth_move(random.u32(..moves as u32) as usize) else { break };
            let mut ply = Ply { position, value: None, is_quiet: false, is_slip: in_opening };
            let mut is_hopeless = false;
            if moves > 1 && (!in_opening || random.u32(..8) == 0) {
                let Ok(lines) = engine.run(&game, &request) else { break };
                let (best, score) = (lines[0].best_move(), lines[0].score().hundredths());
                ply.value = Some(expected_points(score as f32 * self.hundredth));
                // The search plays captures out, so the weights need not score them.
                let trades = variant.draughts().is_some() && position.play_unchecked(best).has_capture();
                ply.is_quiet = !best.is_capture() && !trades;
                ply.is_slip |= random.u32(..SLIP_ODDS) == 0 && m != best;
                m = if ply.is_slip { m } else { best };
                is_hopeless = score.abs() > HOPELESS && !in_opening && random.u32(..8) == 0;
            }
            plies.push(ply);
            if game.play(m).is_err() || is_hopeless {
                break;
            }
        }
        let points =
            |winner: Option<_>| winner.map_or(0.5, |winner| f32::from(winner == game.position().turn()));
        td_samples(&plies, self.lambda, game.outcome().map(|outcome| points(outcome.winner())))
    }
}

/// Carries the result and the later scores back through a game, as TD(λ) does, but never past a random move.
fn td_samples(plies: &[Ply], lambda: f32, result: Option<f32>) -> Vec<Sample> {
    let (mut later, mut samples) = (result, Vec::new());
    for ply in plies.iter().rev() {
        later = match (later.filter(|_| !ply.is_slip).map(|value| 1.0 - value), ply.value) {
            (Some(later), Some(own)) => Some(lambda * later + (1.0 - lambda) * own),
            (later, own) => later.or(own),
        };
        samples.extend(later.filter(|_| ply.is_quiet).map(|value| Sample { position: ply.position, value }));
    }
    samples
}
