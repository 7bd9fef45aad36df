//! A learning loop. White learns tammi from action masks, against random moves that a batch plays.
//!
//! The policy is only a table of what each action has been worth. A network would also read
//! `TurnBuilder::write_planes`.
//!
//! `cargo run --example learning`

use std::error::Error;

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Batch, Board, Color, Position, Tammi, TurnBuilder};

const ACTIONS: usize = Board::Draughts8.action_count();
const GAMES: usize = 1024;

/// A turn's previous action, or `ACTIONS` at its start, and the action that was chosen.
type Choice = (usize, usize);

struct Policy {
    worth: [[f32; ACTIONS]; ACTIONS + 1],
    random: Rng,
}

impl Policy {
    /// Takes actions until they make a move, and returns the position after it.
    fn play(&mut self, position: AnyPosition, made: &mut Vec<Choice>) -> Result<AnyPosition, Box<dyn Error>> {
        let (mut turn, mut mask, mut last) = (TurnBuilder::new(position), [false; ACTIONS], ACTIONS);
        loop {
            turn.write_mask(&mut mask)?;
            let allowed = (0..ACTIONS).filter(|&action| mask[action]);
            let noisy = allowed.map(|action| (self.worth[last][action] + self.random.f32(), action));
            let Some((_, action)) = noisy.max_by(|a, b| a.0.total_cmp(&b.0)) else { return Ok(position) };
            made.push((last, action));
            last = action;
            if let Some(m) = turn.act(action)? {
                return Ok(position.play_unchecked(m));
            }
        }
    }
}

/// Plays a batch of games, learns from them, and returns the share that White won.
fn train(policy: &mut Policy) -> Result<f32, Box<dyn Error>> {
    let (mut batch, mut made) = (Batch::new(Tammi::new().variant()), vec![Vec::new(); GAMES]);
    (0..GAMES).try_for_each(|_| batch.push(Tammi::new()))?;
    for _ in 0..50 {
        for (index, made) in made.iter_mut().enumerate() {
            // A finished game stays as it is, whoever is to move.
            if let Some(position) = batch.get(index).filter(|position| position.turn() == Color::White) {
                batch.set(index, policy.play(position, made)?)?;
            }
        }
        batch.play_random(&[(); GAMES].map(|()| policy.random.u32(..)))?;
    }

    let won = |last: AnyPosition| last.outcome().is_some_and(|end| end.winner() == Some(Color::White));
    let share = batch.iter().filter(|&last| won(last)).count() as f32 / GAMES as f32;
    for (last, made) in batch.iter().zip(made) {
        for (previous, action) in made {
            policy.worth[previous][action] += 0.01 * (f32::from(won(last)) - share);
        }
    }
    Ok(share)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut policy = Policy { worth: [[0.0; ACTIONS]; ACTIONS + 1], random: Rng::with_seed(1) };
    let shares = (0..12).map(|_| train(&mut policy)).collect::<Result<Vec<_>, _>>()?;
    println!("White's share of wins, round by round: {shares:.2?}");
    assert!(shares[11] > shares[0] + 0.05);
    Ok(())
}
