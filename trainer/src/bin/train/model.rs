//! From a position to points, by the sum of the patterns' weights and the network.

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Board, Position, Setup, Symmetry, Variant, accelerate};
use lautapelit_search::Weights;
use lautapelit_search::unstable::{Book, Features, WHOLE};

use crate::network::{Network, Pass};
use crate::self_play::{Sample, expected_points};

/// Keeps the first steps of a rare feature small, so that a few games do not decide its weights.
const CAUTION: f32 = 1.0;
/// Pulls each weight toward zero whenever it is used.
const DECAY: f32 = 2e-4;

/// The network's rate, as a share of the patterns'.
const NETWORK_RATE: f32 = 0.02;
const BATCH: usize = 512;

/// What a prediction was made of.
#[derive(Default)]
struct Active {
    features: Vec<(usize, f32)>,
    pass: Pass,
}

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
    network: Network,
}

impl Model {
    /// A model that knows nothing, not even that men are worth having.
    pub fn new(board: Board, random: &mut Rng) -> Self {
        let features = Features::new(board);
        Self {
            board,
            weights: vec![[Weight { value: 0.0, squares: CAUTION }; 2]; features.count()],
            features,
            network: Network::new(board, random),
        }
    }

    /// Takes up earlier weights, and gives what a hundredth of a man is worth in them.
    pub fn start_from(&mut self, weights: &Weights) -> f32 {
        let numbers = weights.numbers();
        let (patterns, network) = numbers.split_at(2 * self.weights.len());
        let hundredth = 1.0 / f32::from(network[network.len() - 1].max(1));
        for (weight, &number) in self.weights.as_flattened_mut().iter_mut().zip(patterns) {
            *weight = Weight {
                value: f32::from(number) * hundredth / Weights::HUNDREDTH as f32,
                squares: 4.0 * CAUTION,
            };
        }
        self.network.set_numbers(network);
        hundredth
    }

    /// The log odds, and the blend.
    #[inline(always)]
    fn predict(&self, position: &AnyPosition, Active { features, pass }: &mut Active) -> (f32, [f32; 2]) {
        features.clear();
        let blend = self.features.visit(position, |feature, times| features.push((feature, times as f32)));
        let blend = blend.map(|share| share as f32 / WHOLE as f32);
        let term = |&(feature, times): &(usize, f32)| {
            let [early, late] = self.weights[feature];
            times * (blend[0] * early.value + blend[1] * late.value)
        };
        (features.iter().map(term).sum::<f32>() + self.network.predict(position, pass), blend)
    }

    /// The root mean square error, in points.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let active = &mut Active::default();
        let miss = |sample: &Sample| {
            f64::from(expected_points(self.predict(&sample.position, active).0) - sample.value)
        };
        (samples.iter().map(miss).map(|miss| miss * miss).sum::<f64>() / samples.len() as f64).sqrt()
    }

    /// Takes a step for each of `steps` random samples, each turned at random.
    pub fn learn(&mut self, samples: &[Sample], steps: usize, rate: f32, random: &mut Rng) {
        let (symmetries, mut active) = (Symmetry::all(self.board).collect::<Vec<_>>(), Active::default());
        // Better games tell another story than the earlier ones, so the weights must stay free to move.
        for weight in self.weights.as_flattened_mut() {
            weight.squares = CAUTION + (weight.squares - CAUTION) / 2.0;
        }
        let mut batch = Vec::new();
        for _ in 0..steps / BATCH {
            // Fetched together, so that the cache misses overlap.
            batch.clear();
            batch.extend((0..BATCH).map(|_| samples[random.u32(..samples.len() as u32) as usize]));
            for sample in &mut batch {
                sample.position =
                    sample.position.transform(symmetries[random.u32(..symmetries.len() as u32) as usize]);
            }
            accelerate(
                #[inline(always)]
                || self.learn_batch(&batch, rate, &mut active),
            );
        }
    }

    /// The patterns take a step for each sample, and the network one for them all.
    #[inline(always)]
    fn learn_batch(&mut self, batch: &[Sample], rate: f32, active: &mut Active) {
        for sample in batch {
            let (log_odds, blend) = self.predict(&sample.position, active);
            let miss = expected_points(log_odds) - sample.value;
            self.network.note(&active.pass, miss);
            for &(feature, times) in active.features.iter().filter(|(_, times)| *times != 0.0) {
                for (weight, share) in self.weights[feature].iter_mut().zip(blend) {
                    let gradient = miss * times * share + DECAY * share.abs() * weight.value;
                    weight.squares += gradient * gradient;
                    weight.value -= rate * gradient / weight.squares.sqrt();
                }
            }
        }
        self.network.step(NETWORK_RATE * rate);
    }

    /// What a hundredth of a man is worth: the mean loss in log odds when one is taken from a position without kings.
    pub fn hundredth(&self, samples: &[Sample], random: &mut Rng) -> f32 {
        let active = &mut Active::default();
        let loss = |sample: &Sample| {
            let (position, mut setup) = (sample.position, Setup::from(sample.position));
            let men = Some(position.pieces(position.turn()))
                .filter(|men| men.len() > 4 && position.kings().is_empty())?;
            setup.remove(men.iter().nth(random.u32(..men.len() as u32) as usize)?);
            let poorer = AnyPosition::from_setup(&setup).ok()?;
            Some(self.predict(&position, active).0 - self.predict(&poorer, active).0)
        };
        let losses: Vec<_> = samples.iter().take(50_000).filter_map(loss).collect();
        // At first a man is worth next to nothing, and dividing by that would blow the weights up.
        (losses.iter().sum::<f32>() / losses.len() as f32).max(0.3) / 100.0
    }

    /// The weights as the engine reads them.
    pub fn file(&self, variant: Variant, hundredth: f32) -> Vec<u8> {
        let rounded = |weight: &Weight| (weight.value / hundredth * Weights::HUNDREDTH as f32).round() as i16;
        let network = self.network.numbers().chain([hundredth.recip().round() as i16]);
        Weights::file(
            variant,
            self.weights.as_flattened().iter().map(rounded).chain(network),
            Book::default(),
        )
    }
}
