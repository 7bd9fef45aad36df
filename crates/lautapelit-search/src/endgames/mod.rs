//! What endgame tables tell a search, and what that is worth under a game's draw rules.

pub mod prover;
pub mod value;

use std::error::Error;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use lautapelit_core::{AnyPosition, Game, Move, Position, TableValue};

use self::prover::Prover;
use self::value::GameValue;
use crate::search::budget::{Budget, Limits};
use crate::search::history::History;
use crate::search::node::Node;

/// Exact values of some positions, such as those that the `Prober` of `lautapelit-tables` reads from files.
pub trait Endgames: Debug + Send + Sync + RefUnwindSafe {
    /// The value of a position, if it is known. It is asked at most nodes of a search, so a miss should be quick.
    /// Finished positions are among them, and `None` will do for those.
    fn value(&self, position: &AnyPosition) -> Option<TableValue>;

    /// Gets ready for a search of `root`, and tells whether it has anything for it. Long work should end once `stop` is
    /// set. Of the time that it takes, at most `time` counts as the search's.
    fn prepare(&self, _root: &AnyPosition, _stop: Arc<AtomicBool>, _time: Option<Duration>) -> bool {
        true
    }

    /// The first fault since this was last asked. A search goes on without a table that fails.
    fn take_fault(&self) -> Option<Box<dyn Error + Send + Sync>> {
        None
    }
}

/// From a table, or from the end of the game.
pub(crate) fn value(endgames: &dyn Endgames, position: &AnyPosition) -> Option<TableValue> {
    endgames.value(position).or_else(|| TableValue::if_over(position))
}

/// The values of a game's last position and of its moves, under the game's own rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameValues {
    /// For the side to move.
    pub position: GameValue,
    /// For the side that makes them, the best first. A finished game has none.
    pub moves: Vec<(Move, GameValue)>,
}

impl GameValues {
    /// It is `None` if the tables lack the position or any after it. What takes too long to settle is left unsettled,
    /// and so is the rest once `stop` is set.
    pub fn of<P: Position>(game: &Game<P>, endgames: &dyn Endgames, stop: Arc<AtomicBool>) -> Option<Self> {
        if let Err(over) = game.ensure_playable() {
            let value = TableValue::of_outcome(over.outcome(), game.position().turn());
            return Some(Self { position: GameValue::Settled(value), moves: Vec::new() });
        }
        let (root, mut prover) = prover(game, endgames, stop)?;
        let judged = prover.judge(prover.children(&root)?, usize::MAX);
        let moves: Vec<_> = judged.iter().map(|judged| (judged.child.m, judged.value)).collect();
        Some(Self { position: moves.first()?.1, moves })
    }
}

/// A game's last position, and a prover for it that has no limit on time.
pub(crate) fn prover<'a, P: Position>(
    game: &Game<P>,
    endgames: &'a dyn Endgames,
    stop: Arc<AtomicBool>,
) -> Option<(Node<AnyPosition>, Prover<'a>)> {
    let root = Node::root(game);
    endgames.prepare(&root.position, Arc::clone(&stop), None).then(|| {
        let limits =
            Limits { nodes: Some(Prover::nodes_for(&root.position)), stop: Some(stop), ..Limits::default() };
        (root, Prover::new(endgames, &History::of(game).barred(game), Budget::start(limits)))
    })
}
