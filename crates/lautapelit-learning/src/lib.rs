//! What a learning player of draughts or morris needs besides an [`Environment`](lautapelit_core::Environment): a
//! [`TreeSearch`] over all its games at once, random [`playouts`], an [`Opponent`] of any level, and examples from
//! [records](RecordExamples) and from [endgame tables](TableExamples).
//!
//! ```
//! use lautapelit_core::{Environment, Tammi};
//! use lautapelit_learning::{RandomPlayouts, TreeSearch};
//!
//! let mut environment = Environment::builder(Tammi::new()).skip_forced(true).build(4)?;
//! let visits = TreeSearch::new(7).run(&environment, 100, &mut RandomPlayouts::new(7))?;
//! assert_eq!(visits.counts.iter().sum::<u32>(), 400);
//! environment.step(&visits.actions, &mut [0.0; 4], &mut [None; 4])?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod examples;
mod opponent;
mod playouts;
mod search;

use lautapelit_core::{AnyPosition, Episode, TurnBuilder};

pub use examples::records::{PlayedBatch, RecordExamples};
pub use examples::tables::{SampleError, SolvedBatch, TableExamples};
pub use opponent::Opponent;
pub use playouts::{RandomPlayouts, playouts};
pub use search::{Evaluator, SearchError, TreeSearch, Visits};

/// It gives the same numbers on every platform.
type Random = rand::rngs::Xoshiro256PlusPlus;

const OWN_GAMES: &str = "an environment takes its own games and their actions";

/// An episode's turn, as far as it has been made.
fn turn_of(episode: &Episode) -> TurnBuilder<AnyPosition> {
    let mut turn = TurnBuilder::new(episode.position());
    episode.steps().iter().for_each(|&square| _ = turn.step(square));
    turn
}
