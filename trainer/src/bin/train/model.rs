//! Logistic regression from features to points.

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Board, Position, Setup, Symmetry, Variant};
use lautapelit_search::Weights;
use lautapelit_search::unstable::{Features, WHOLE};

use crate::self_play::{Sample, expected_points};

/// Keeps the first steps of a rare feature small, so that a few games do not decide its weights.
const CAUTION: f32 = 1.0;
/// Pulls each weight toward zero whenever it is used.
const DECAY: f32 = 2e-4;

#[derive(Clone, Copy)]
struct Weight {
    /// In log odds.
    value: f32,
    /// The sum of its squared gradients, by which AdaGrad slows it down.
    squares: f32,
}

pub struct Model {
    board: Board,
    features: Features,
    weights: Vec<[Weight; 2]>,
}

impl Model {
    /// A model that knows nothing, not even that men are worth having.
    pub fn new(board: Board) -> Self {
        let features = Features::new(board);
        Self {
            board,
            weights: vec![[Weight { value: 0.0, squares: CAUTION }; 2]; features.count()],
            features,
        }
    }

    /// The log odds, and the blend. `active` gets the features.
    fn predict(&self, position: &AnyPosition, active: &mut Vec<(usize, f32)>) -> (f32, [f32; 2]) {
        active.clear();
        let blend = self.features.visit(position, |feature, times| active.push((feature, times as f32)));
        let blend = blend.map(|share| share as f32 / WHOLE as f32);
        let term = |&(feature, times): &(usize, f32)| {
            let [early, late] = self.weights[feature];
            times * (blend[0] * early.value + blend[1] * late.value)
        };
        (active.iter().map(term).sum(), blend)
    }

    /// The root mean square error, in points.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let active = &mut Vec::new();
        let miss = |sample: &Sample| {
            f64::from(expected_points(self.predict(&sample.position, active).0) - sample.value)
        };
        (samples.iter().map(miss).map(|miss| miss * miss).sum::<f64>() / samples.len() as f64).sqrt()
    }

    /// Takes a step for each of `steps` random samples, each turned at random.
    pub fn learn(&mut self, samples: &[Sample], steps: usize, rate: f32, random: &mut Rng) {
        let (symmetries, mut active) = (Symmetry::all(self.board).collect::<Vec<_>>(), Vec::new());
        // Better games tell another story than the earlier ones, so the weights must stay free to move.
        for weight in self.weights.as_flattened_mut() {
            weight.squares = CAUTION + (weight.squares - CAUTION) / 2.0;
        }
        let mut batch = Vec::new();
        for _ in 0..steps / 256 {
            // Fetched together, so that the cache misses overlap.
            batch.clear();
            batch.extend((0..256).map(|_| samples[random.u32(..samples.len() as u32) as usize]));
            for sample in &batch {
                let position =
                    sample.position.transform(symmetries[random.u32(..symmetries.len() as u32) as usize]);
                let (log_odds, blend) = self.predict(&position, &mut active);
                let miss = expected_points(log_odds) - sample.value;
                for &(feature, times) in active.iter().filter(|(_, times)| *times != 0.0) {
                    for (weight, share) in self.weights[feature].iter_mut().zip(blend) {
                        let gradient = miss * times * share + DECAY * share.abs() * weight.value;
                        weight.squares += gradient * gradient;
                        weight.value -= rate * gradient / weight.squares.sqrt();
                    }
                }
            }
        }
    }

    /// What a hundredth of a man is worth: the mean loss in log odds when one is taken from a position without kings.
    pub fn hundredth(&self, samples: &[Sample], random: &mut Rng) -> f32 {
        let active = &mut Vec::new();
        let loss = |sample: &Sample| {
            let (position, mut setup) = (sample.position, Setup::from(sample.position));
            let men = Some(position.pieces(position.turn()))
                .filter(|men| men.len() > 4 && position.kings().is_empty())?;
            setup.remove(men.iter().nth(random.u32(..men.len() as u32) as usize)?);
            let poorer = AnyPosition::from_setup(&setup).ok()?;
            Some(self.predict(&position, active).0 - self.predict(&poorer, active).0)
        };
        let losses: Vec<_> = samples.iter().filter_map(loss).collect();
        // At first a man is worth next to nothing, and dividing by that would blow the weights up.
        (losses.iter().sum::<f32>() / losses.len() as f32).max(0.3) / 100.0
    }

    /// The weights as the engine reads them.
    pub fn file(&self, variant: Variant, hundredth: f32) -> Vec<u8> {
        let rounded = |weight: &Weight| (weight.value / hundredth * Weights::HUNDREDTH as f32).round() as i16;
        Weights::file(variant, self.weights.as_flattened().iter().map(rounded))
    }
}
