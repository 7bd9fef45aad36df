//! Examples to learn from. A batch holds its positions as an environment, which writes their planes and masks.

pub mod records;
pub mod tables;

use lautapelit_core::{AnyPosition, Environment, Episode, Square, Symmetry, Variant};
use rand::seq::IteratorRandom;

use crate::{OWN_GAMES, Random};

/// An environment with no games, which takes no step by itself.
fn empty(variant: Variant, mover_view: bool) -> Environment {
    Environment::builder(AnyPosition::new(variant))
        .mover_view(mover_view)
        .auto_reset(false)
        .build(0)
        .expect(OWN_GAMES)
}

fn symmetry(variant: Variant, is_random: bool, random: &mut Random) -> Symmetry {
    is_random.then(|| Symmetry::all(variant.board()).choose(random)).flatten().unwrap_or(Symmetry::IDENTITY)
}

/// Each state that a turn is in before one of its steps, with the action of that step.
fn along(rules: &Environment, position: AnyPosition, path: &[Square]) -> Vec<(Episode, usize)> {
    let take = |episode: &mut Episode, &square| {
        let action = rules.action(episode.turn(), square)?;
        let after = rules.after(episode, &[action]).ok()?;
        Some((std::mem::replace(episode, after), action))
    };
    path.iter().scan(Episode::from(position), take).collect()
}
