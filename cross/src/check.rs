//! Holding a back end equal to the scalar one.

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Backend, Batch, End, Environment, Move, Perft, Position, Preset};

use crate::host;
use crate::samples::{house_rules, positions};

const HOUSE_RULES_A_PRESET: usize = 6;

/// Runs a question on both back ends, and panics if their answers differ.
fn compare<T: PartialEq>(
    backend: Backend,
    question: &str,
    sample: &[AnyPosition],
    ask: impl Fn(Backend) -> T,
) {
    assert!(
        ask(backend) == ask(Backend::SCALAR),
        "{backend} differs in {question}, for {}",
        sample[0].variant()
    );
}

pub fn equals_scalar(backend: Backend) {
    assert_ne!(backend, Backend::SCALAR, "there is nothing to compare");
    let mut random = Rng::with_seed(1);
    for preset in Preset::ALL.iter().map(|preset| preset.variant()) {
        for changed in 0..=HOUSE_RULES_A_PRESET {
            let variant = if changed == 0 { preset } else { house_rules(preset, &mut random) };
            // A length that fills no whole number of vectors.
            let sample = &positions(variant, 400, &mut random)[1..];
            compare(backend, "counts", sample, |backend| batch(backend, sample).count_moves().to_vec());
            compare(backend, "successors", sample, |backend| successors(backend, sample));
            compare(backend, "moves", sample, |backend| moves(backend, sample));
            compare(backend, "random play", sample, |backend| random_play(backend, sample));
            compare(backend, "perft", sample, |backend| perfts(backend, &sample[..4]));
            compare(backend, "the environment", sample, |backend| observations(backend, &sample[..21]));
        }
    }
    host::print(&format!(
        "{backend} equals scalar in {} variants",
        Preset::ALL.len() * (HOUSE_RULES_A_PRESET + 1)
    ));
}

fn batch(backend: Backend, sample: &[AnyPosition]) -> Batch {
    let mut batch = Batch::with_backend(sample[0].variant(), backend);
    batch.extend_from_packed(&sample.iter().map(Position::pack).collect::<Vec<_>>()).unwrap();
    batch
}

/// Each packed and with its parent, sorted.
fn successors(backend: Backend, sample: &[AnyPosition]) -> Vec<(usize, u128)> {
    let (mut children, mut packed) = (Batch::with_backend(sample[0].variant(), backend), Vec::new());
    let parents: Vec<usize> = batch(backend, sample).successors(.., &mut children).unwrap().collect();
    children.pack_into(&mut packed);
    sorted(parents.into_iter().zip(packed))
}

fn moves(backend: Backend, sample: &[AnyPosition]) -> Vec<(usize, Move)> {
    let mut children = Batch::with_backend(sample[0].variant(), backend);
    sorted(batch(backend, sample).successors_with_moves(.., &mut children).unwrap())
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items
}

fn random_play(backend: Backend, sample: &[AnyPosition]) -> Vec<(Vec<u32>, Vec<AnyPosition>)> {
    let (mut batch, mut random) = (batch(backend, sample), Rng::with_seed(2));
    let ply = |_| {
        let choices: Vec<u32> = sample.iter().map(|_| random.u32(..)).collect();
        (batch.play_random(&choices).unwrap().to_vec(), batch.iter().collect())
    };
    (0..8).map(ply).collect()
}

/// With the last ply counted, and built.
fn perfts(backend: Backend, sample: &[AnyPosition]) -> [Vec<u128>; 2] {
    [true, false].map(|bulk| {
        let mut perft = Perft::new().backend(backend).bulk(bulk);
        sample.iter().map(|position| perft.count(position, 3 + u32::from(bulk)).unwrap()).collect()
    })
}

type Observation = (Vec<bool>, Vec<u8>, Vec<f32>, Vec<Option<End>>);

fn observations(backend: Backend, sample: &[AnyPosition]) -> Vec<Observation> {
    let (games, board, mut random) = (sample.len(), sample[0].variant().board(), Rng::with_seed(3));
    let builder = Environment::builder(sample[0]).backend(backend).auto_reset(false).mover_view(true);
    let mut environment = builder.build(games).unwrap();
    sample.iter().enumerate().for_each(|(game, &position)| environment.set(game, position).unwrap());
    let step = |_| {
        let mut masks = vec![true; games * board.action_count()];
        let mut planes = vec![9; games * board.observation_shape().iter().product::<usize>()];
        let (mut rewards, mut ends) = (vec![0.0; games], vec![None; games]);
        environment.write_masks(&mut masks).unwrap();
        environment.write_planes(&mut planes).unwrap();
        let choose =
            |mask: &[bool]| (0..mask.len()).max_by_key(|&action| (mask[action], random.u8(..))).unwrap();
        let actions: Vec<usize> = masks.chunks(board.action_count()).map(choose).collect();
        environment.step(&actions, &mut rewards, &mut ends).unwrap();
        (masks, planes, rewards, ends)
    };
    (0..12).map(step).collect()
}
