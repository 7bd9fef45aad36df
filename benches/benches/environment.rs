//! Environment steps with masks and `u8` planes, against a loop over `Game` and `TurnBuilder`.
//!
//! Each takes the same random actions, a round at a time, and must write the same values. Choosing the actions is
//! not timed. The loop runs on the preset's own type.

use std::time::Instant;

use fastrand::Rng;
use lautapelit_core::{
    Backend, End, Environment, Game, International, Myllari, Position, Tammi, TurnBuilder, accelerate,
};

const GAMES: usize = 4096;

/// The first half are not counted, so that the games spread over all their phases.
const ROUNDS: usize = 30;
const STEPS_A_ROUND: usize = 20;

#[derive(Clone, PartialEq)]
struct Output {
    masks: Vec<bool>,
    planes: Vec<u8>,
    rewards: Vec<f32>,
    ends: Vec<Option<End>>,
}

fn step_by_hand<P: Position>(games: &mut [(Game<P>, TurnBuilder<P>)], actions: &[usize], out: &mut Output) {
    let (mask_size, planes_size) = (out.masks.len() / GAMES, out.planes.len() / GAMES);
    let pictures = out.masks.chunks_mut(mask_size).zip(out.planes.chunks_mut(planes_size));
    for (index, ((game, turn), (mask, planes))) in games.iter_mut().zip(pictures).enumerate() {
        accelerate(
            #[inline(always)]
            || {
                let (actor, mut end) = (game.position().turn(), None);
                if let Some(m) = turn.act(actions[index]).unwrap() {
                    game.play(m).unwrap();
                    end = game.outcome().map(End::Outcome);
                    if end.is_some() {
                        *game = Game::new(game.start());
                    }
                    *turn = TurnBuilder::new(game.position());
                }
                (out.rewards[index], out.ends[index]) = (end.map_or(0.0, |end| end.reward(actor)), end);
                turn.write_mask(mask).unwrap();
                turn.write_planes(planes).unwrap();
            },
        );
    }
}

fn step(environment: &mut Environment, actions: &[usize], out: &mut Output) {
    environment.step(actions, &mut out.rewards, &mut out.ends).unwrap();
    environment.write_masks(&mut out.masks).unwrap();
    environment.write_planes(&mut out.planes).unwrap();
}

/// The nanoseconds that a step takes in one game.
fn time(round: &[Vec<usize>], mut step: impl FnMut(&[usize])) -> f64 {
    let began = Instant::now();
    round.iter().for_each(|actions| step(actions));
    began.elapsed().as_secs_f64() * 1e9 / (STEPS_A_ROUND * GAMES) as f64
}

fn random_round(mut environment: Environment, random: &mut Rng) -> Vec<Vec<usize>> {
    let board = environment.variant().board();
    let random_step = |_| {
        let squares = environment.episodes().iter().map(|game| random.choice(game.next_steps()).unwrap());
        let actions: Vec<usize> = squares.map(|square| board.index_of(square).unwrap()).collect();
        environment.step(&actions, &mut [0.0; GAMES], &mut [None; GAMES]).unwrap();
        actions
    };
    (0..STEPS_A_ROUND).map(random_step).collect()
}

fn median(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn compare(start: impl Position) {
    let (board, mut random) = (start.variant().board(), Rng::with_seed(1));
    let build = |backend| (Environment::builder(start).backend(backend).build(GAMES).unwrap(), Vec::new());
    let mut environments: Vec<(Environment, Vec<f64>)> = Backend::available().map(build).collect();
    let (mut games, mut by_hand) = (vec![(Game::new(start), TurnBuilder::new(start)); GAMES], Vec::new());
    let mut expected = Output {
        masks: vec![false; GAMES * board.action_count()],
        planes: vec![0; GAMES * board.observation_shape().iter().product::<usize>()],
        rewards: vec![0.0; GAMES],
        ends: vec![None; GAMES],
    };
    let mut outputs = vec![expected.clone(); environments.len()];
    for _ in 0..ROUNDS {
        let round = random_round(environments[0].0.clone(), &mut random);
        by_hand.push(time(&round, |actions| step_by_hand(&mut games, actions, &mut expected)));
        for ((environment, times), output) in environments.iter_mut().zip(&mut outputs) {
            times.push(time(&round, |actions| step(environment, actions, output)));
            assert!(*output == expected, "the environment differs from the loop");
        }
    }
    let by_hand = median(&mut by_hand[ROUNDS / 2..]);
    println!("{}: the loop takes {by_hand:.0} ns a step", start.variant());
    for (environment, mut times) in environments {
        let time = median(&mut times[ROUNDS / 2..]);
        println!("  {:8} {time:4.0} ns {:5.1}×", environment.backend(), by_hand / time);
    }
}

fn main() {
    if std::env::args().any(|argument| argument == "--bench") {
        compare(Tammi::new());
        compare(International::new());
        compare(Myllari::new());
    }
}
