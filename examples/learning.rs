//! Self-play. One policy plays both sides of tammi in an environment, and learns from who won.
//!
//! The policy is only a table of what each action has been worth, after the square that the piece stands on. A
//! network would read all the planes.
//!
//! `cargo run --example learning`

use fastrand::Rng;
use lautapelit_core::{Board, Color, End, Environment, EnvironmentError, Plane, Tammi};

const ACTIONS: usize = Board::Draughts8.action_count();
const CELLS: usize = 8 * 8;
const PLANES: usize = Plane::ALL.len() * CELLS;
const GAMES: usize = 512;

/// The cell of the piece that has been picked up, or `CELLS` if there is none, and an action.
type Choice = (usize, usize);

struct Policy {
    values: [[f32; ACTIONS]; CELLS + 1],
    random: Rng,
}

impl Policy {
    /// An untrained player does not know what anything is worth.
    fn choose(&mut self, planes: &[u8], mask: &[bool], is_trained: bool) -> Choice {
        let picked = &planes[Plane::Picked as usize * CELLS..][..CELLS];
        let cell = picked.iter().position(|&marked| marked == 1).unwrap_or(CELLS);
        let values = if is_trained { self.values[cell] } else { [0.0; ACTIONS] };
        let allowed = (0..ACTIONS).filter(|&action| mask[action]);
        let noisy = allowed.map(|action| (values[action] + self.random.f32(), action));
        (cell, noisy.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a game that goes on").1)
    }

    /// Plays so many games with the policy on the `trained` sides, learning if that is both. Returns White's
    /// mean reward.
    fn play(&mut self, games: usize, trained: &[Color]) -> Result<f32, EnvironmentError> {
        // From the mover's side, what is learnt for White serves Black too.
        let mut environment =
            Environment::builder(Tammi::new()).mover_view(true).skip_forced(true).build(GAMES)?;
        let (mut planes, mut masks) = (vec![0_u8; GAMES * PLANES], vec![false; GAMES * ACTIONS]);
        let (mut actions, mut rewards, mut ends) = ([0; GAMES], [0.0; GAMES], [None::<End>; GAMES]);
        let mut made: Vec<Vec<(Color, Choice)>> = vec![Vec::new(); GAMES];
        let (mut finished, mut score) = (0, 0.0);

        while finished < games {
            environment.write_planes(&mut planes)?;
            environment.write_masks(&mut masks)?;
            for (game, (planes, mask)) in planes.chunks(PLANES).zip(masks.chunks(ACTIONS)).enumerate() {
                let side = environment.episodes()[game].turn();
                let choice = self.choose(planes, mask, trained.contains(&side));
                made[game].push((side, choice));
                actions[game] = choice.1;
            }
            environment.step(&actions, &mut rewards, &mut ends)?;

            for (made, end) in made.iter_mut().zip(ends) {
                let Some(end) = end else { continue };
                (finished, score) = (finished + 1, score + end.reward(Color::White));
                for (side, (cell, action)) in made.drain(..).filter(|_| trained == Color::ALL) {
                    self.values[cell][action] += 0.005 * end.reward(side);
                }
            }
        }
        Ok(score / finished as f32)
    }
}

fn main() -> Result<(), EnvironmentError> {
    let mut policy = Policy { values: [[0.0; ACTIONS]; CELLS + 1], random: Rng::with_seed(1) };
    let before = policy.play(2_000, &[Color::White])?;
    policy.play(10_000, &Color::ALL)?;
    let after = policy.play(2_000, &[Color::White])?;
    println!("White's mean reward against random moves: {before:+.2} before self-play, {after:+.2} after");
    assert!(after > before + 0.1);
    Ok(())
}
