//! The best lines of a position that the endgame tables have.

use lautapelit_core::{AnyPosition, TableValue};

use super::analysis::Analysis;
use super::node::Node;
use crate::endgames::prover::{Child, Judged, Prover};
use crate::score::Score;

/// It is `None` where a search could tell more.
pub fn lines(root: &Node<AnyPosition>, mut prover: Prover<'_>, wanted: usize) -> Option<Vec<Analysis>> {
    let children = prover.children(root)?;
    let estimate = |child: &Child| Score(-child.node.end_score(child.value, false));
    if children.iter().any(|child| child.value != TableValue::Draw && child.value.plies().is_none()) {
        let child = (wanted == 1).then(|| prover.way_forward(&children))??;
        let score = child.node.table_score(child.value).map_or(estimate(&child), |score| Score(-score));
        return Some(vec![Analysis { line: vec![child.m], score, depth: 1, nodes: children.len() as u64 }]);
    }
    let (moves, judged) = (children.len() as u64, prover.judge(children, wanted));
    let nodes = moves + prover.budget.nodes();
    let analysis = |Judged { child, value }| {
        let score = value.settled().map_or(estimate(&child), |value| Score(root.end_score(value, true)));
        let mut line = vec![child.m];
        line.extend(
            value.plies().map(|plies| prover.line(child.node, u32::from(plies) - 1)).unwrap_or_default(),
        );
        Analysis { line, score, depth: 1, nodes }
    };
    Some(judged.into_iter().take(wanted).map(analysis).collect())
}
