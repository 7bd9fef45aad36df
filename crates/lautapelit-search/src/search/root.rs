//! The root's moves at one depth, for one or several best lines, with aspiration windows.

use std::cmp::Reverse;

use lautapelit_core::{AnyPosition, DrawClock, Position};

use super::analysis::Analysis;
use super::budget::Searched;
use super::node::Node;
use super::pruning::Pruning;
use super::tree::{Tree, Window};
use crate::score::{DECIDED, INFINITE, Score};

/// How far from the last depth's score the next is first looked for.
const ASPIRATION: i32 = 12;

/// Enough to see a piece that hangs, and a short combination.
const SAFETY_DEPTH: i32 = 4;

pub struct Root<'a> {
    node: Node<AnyPosition>,
    pub tree: Tree<'a>,
    /// Every legal move, from the best. Only the first `lines` have true scores.
    pub moves: Vec<Analysis>,
    lines: usize,
}

impl<'a> Root<'a> {
    /// It has no moves if the budget ran out before they were all found.
    pub fn new(node: Node<AnyPosition>, mut tree: Tree<'a>, lines: usize) -> Self {
        if tree.generate(&node, 1, None).is_err() {
            tree.candidates.clear();
        }
        tree.candidates.sort_by_key(|candidate| Reverse(candidate.priority));
        let moves: Vec<_> =
            tree.candidates.drain(..).map(|candidate| Analysis::unsearched(Some(candidate.m))).collect();
        Self { node, tree, lines: lines.min(moves.len()), moves }
    }

    /// The best lines. After a depth that was cut short, only the first can be trusted.
    pub fn best(&self) -> &[Analysis] {
        &self.moves[..self.lines]
    }

    /// A root that has run out of budget cannot be searched again.
    pub fn search(&mut self, depth: u32) -> Searched<()> {
        self.tree.budget.poll()?;
        let plies_left = self.node.clock.plies_left(self.node.position.variant());
        if depth == 1 && plies_left == Some(1) && self.tree.pruning == Pruning::On {
            self.bring_safest_first()?;
        }
        for line in 0..self.lines {
            self.search_line(line, depth as i32)?;
        }
        let best = &mut self.moves[..self.lines];
        best.sort_by_key(|found| Reverse(found.score));
        best.iter_mut().for_each(|found| found.depth = depth);
        Ok(())
    }

    /// Every quiet move now draws, so the first would be played. But a GUI or an opponent may count otherwise, and play on.
    fn bring_safest_first(&mut self) -> Searched<()> {
        let clock = std::mem::replace(&mut self.node.clock, DrawClock::new(&self.node.position));
        let searched = self.search_line(0, SAFETY_DEPTH);
        self.node.clock = clock;
        self.moves.iter_mut().for_each(|found| *found = Analysis::unsearched(Some(found.best_move())));
        searched
    }

    /// Brings the best of the moves from `line` on to that place. A narrow window is quicker, and is widened on a miss.
    fn search_line(&mut self, line: usize, depth: i32) -> Searched<()> {
        let expected = self.moves[line].score.0;
        let first = if depth > 3 && expected.abs() < DECIDED { ASPIRATION } else { 2 * INFINITE };
        let (mut below, mut above) = (first, first);
        loop {
            let (alpha, beta) = ((expected - below).max(-INFINITE), (expected + above).min(INFINITE));
            match self.search_window(line, depth, alpha, beta)? {
                score if score <= alpha => below *= 4,
                score if score >= beta => above *= 4,
                _ => return Ok(()),
            }
        }
    }

    fn search_window(&mut self, line: usize, depth: i32, mut alpha: i32, beta: i32) -> Searched {
        let moves = &mut self.moves[line..];
        for tried in 0..moves.len() {
            let m = moves[tried].best_move();
            let reduction = if m.is_capture() { 0 } else { self.tree.pruning.reduction(depth, tried, false) };
            let window = Window { alpha, beta, is_first: tried == 0, reduction };
            let score = search_specialized(&mut self.tree, &self.node.after(m), depth - 1, window)?;
            if score > alpha {
                alpha = score;
                moves[tried].score = Score(score);
                moves[tried].line = [&[m], &*self.tree.pv[1]].concat();
                moves[..=tried].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        Ok(alpha)
    }
}

/// This is the one place where the tree is compiled. Each copy takes seconds, so only the most played presets get their
/// own.
fn search_specialized(
    tree: &mut Tree<'_>,
    child: &Node<AnyPosition>,
    depth: i32,
    window: Window,
) -> Searched {
    let Node { position, clock, ply } = *child;
    macro_rules! try_as {
        ($($preset:ident),*) => {$(
            #[cfg(feature = "specialize")]
            if let Ok(position) = lautapelit_core::$preset::try_from(position) {
                return tree.search_child(&Node { position, clock, ply }, depth, window);
            }
        )*};
    }
    try_as!(Tammi, English, International, Myllari);
    tree.search_child(&Node { position, clock, ply }, depth, window)
}
