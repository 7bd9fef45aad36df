//! Choosing a move from endgame tables alone.

use lautapelit_core::{AnyPosition, Move, Position, TableValue, Verdict};

use crate::endgames::prover::{Judged, Prover};
use crate::evaluation::noise::seeded;
use crate::search::node::Node;

/// The quickest win or the slowest loss. In a draw it heads for a win that only a draw rule spoils, or else leaves the
/// opponent the most losing replies. The seed decides among equals.
///
/// It is `None` if the tables lack a move's value, or the length of a win or a loss.
pub fn choose(root: &Node<AnyPosition>, mut prover: Prover<'_>, seed: u64) -> Option<Move> {
    let mut judged = prover.judge(prover.children(root)?, 1);
    let best = judged.first()?.value;
    judged.retain(|judged| judged.value == best);
    let by_tables = |Judged { child, .. }: &Judged| match prover.is_drawn(&child.node) {
        true => TableValue::Draw,
        false => child.value.one_ply_earlier(),
    };
    let mistakes = |Judged { child, .. }: &Judged| {
        let is_asked = child.value == TableValue::Draw && !prover.is_drawn(&child.node);
        let replies = is_asked.then(|| prover.children(&child.node)).flatten().unwrap_or_default();
        replies.iter().filter(|reply| reply.value.verdict() == Verdict::Win).count()
    };
    let merit = |judged: &&Judged| {
        (by_tables(judged), mistakes(judged), seeded(judged.child.node.position.key(), seed))
    };
    let choice = judged.iter().max_by_key(merit)?;
    (best.leaning() == Verdict::Draw || choice.child.value.plies().is_some()).then_some(choice.child.m)
}
