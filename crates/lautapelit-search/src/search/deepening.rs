//! Iterative deepening: when to search a ply deeper, and what to report.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use lautapelit_core::{AnyPosition, Game, GameOver, Position};

use super::analysis::Analysis;
use super::budget::Budget;
use super::history::History;
use super::node::{MAX_DEPTH, Node};
use super::request::Request;
use super::root::Root;
use super::solved;
use super::table::Table;
use super::tree::Tree;
use crate::endgames::Endgames;
use crate::endgames::prover::Prover;
use crate::evaluation::evaluator::Evaluator;

/// A fall in the score that calls for more time, in hundredths of a man.
const WORRYING_FALL: i32 = 15;

pub type Progress<'a> = &'a mut dyn FnMut(&[Analysis]);

/// One search, which its threads share. Only its making is generic, so a user's crate compiles none of the search.
pub struct Deepening<'a> {
    pub node: Node<AnyPosition>,
    history: History,
    /// The positions that draw if they come up again.
    barred: Vec<AnyPosition>,
    pub request: &'a Request,
    endgames: Option<&'a dyn Endgames>,
    helper_nodes: AtomicU64,
    /// The lines of the deepest search that a helper has finished.
    helper_lines: Mutex<Vec<Analysis>>,
}

impl<'a> Deepening<'a> {
    pub fn new<P: Position>(game: &Game<P>, request: &'a Request) -> Result<Self, GameOver> {
        game.ensure_playable()?;
        let (node, history) = (Node::root(game), History::of(game));
        let barred = if request.endgames.is_some() { history.barred(game) } else { Vec::new() };
        Ok(Self {
            node,
            history,
            barred,
            request,
            endgames: None,
            helper_nodes: 0.into(),
            helper_lines: Mutex::default(),
        })
    }

    /// Readies the endgame tables, and starts the time.
    pub fn start(&mut self) -> Budget {
        let budget;
        (budget, self.endgames) = self.request.start(&self.node.position);
        budget
    }

    /// One thread's tree.
    pub fn root<'b>(&'b self, evaluator: Evaluator<'b>, table: &'b Table, budget: Budget) -> Root<'b> {
        let tree = Tree::new(self.request, self.endgames, evaluator, table, budget, self.history.clone());
        Root::new(self.node, tree, self.request.lines.max(1))
    }

    /// The main thread's part. It gives at least one line.
    pub fn lead(&self, mut root: Root<'_>, progress: Progress<'_>) -> Vec<Analysis> {
        let mut found = root.best().to_vec();
        if found.is_empty() {
            return vec![Analysis::unsearched(self.node.position.nth_move(0))];
        }
        let prover = self.prover(&root.tree.budget);
        if let Some(lines) = prover.and_then(|prover| solved::lines(&self.node, prover, found.len())) {
            progress(&lines);
            return lines;
        }
        for depth in 1..=self.request.depth.unwrap_or(MAX_DEPTH) {
            if root.search(depth).is_err() {
                let helper_lines = self.helper_lines.lock().unwrap_or_else(PoisonError::into_inner);
                if helper_lines.first().is_some_and(|line| line.depth >= depth) {
                    found.clone_from(&helper_lines);
                } else if let ([old], [new]) = (&mut *found, root.best())
                    && old.gives_way_to(new.score, &new.line)
                {
                    *old = Analysis { depth: old.depth, ..new.clone() };
                }
                break;
            }
            let (old, new) = (&found[0], &root.best()[0]);
            let is_in_doubt = old.best_move() != new.best_move() || new.score.0 < old.score.0 - WORRYING_FALL;
            root.best().clone_into(&mut found);
            self.complete(&mut found, &root.tree.budget);
            progress(&found);
            let is_forced = root.moves.len() == 1 && depth > 3;
            let is_late = self.request.clock.is_some_and(|clock| {
                let enough = if is_forced { Duration::ZERO } else { clock.soft_limit(is_in_doubt) };
                root.tree.budget.has_taken(enough)
            });
            if is_late || found.iter().all(Analysis::covers_the_end) {
                break;
            }
        }
        self.complete(&mut found, &root.tree.budget);
        found
    }

    /// Lazy SMP: another thread searches the same tree, and helps by what it leaves in the table, or by being ahead at the end.
    pub fn help(&self, mut root: Root<'_>, helper: u32) {
        // Threads at different depths repeat less of each other's work.
        for depth in
            (1..=self.request.depth.unwrap_or(MAX_DEPTH)).filter(|depth| !(depth + helper).is_multiple_of(4))
        {
            let before = root.tree.budget.nodes();
            let searched = root.search(depth);
            self.helper_nodes.fetch_add(root.tree.budget.nodes() - before, Relaxed);
            if searched.is_err() {
                return;
            }
            let mut lines = self.helper_lines.lock().unwrap_or_else(PoisonError::into_inner);
            if lines.first().is_none_or(|line| line.depth < depth) {
                root.best().clone_into(&mut lines);
            }
        }
    }

    fn prover(&self, budget: &Budget) -> Option<Prover<'a>> {
        let endgames = self.endgames?;
        Some(Prover::new(endgames, &self.barred, budget.share(Prover::nodes_for(&self.node.position))))
    }

    /// Counts the nodes, and plays a won or lost line on to the end of the game, as far as the tables show the way.
    fn complete(&self, lines: &mut [Analysis], budget: &Budget) {
        for found in lines {
            found.nodes = budget.nodes() + self.helper_nodes.load(Relaxed);
            if let Some(plies) = found.score.win_in()
                && let Some(mut prover) = self.prover(budget)
            {
                let end = found.line.iter().fold(self.node, |node, &m| node.after(m));
                found.line.extend(prover.line(end, plies.unsigned_abs().saturating_sub(end.ply as u32)));
            }
        }
    }
}
