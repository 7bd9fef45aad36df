//! Iterative deepening: when to search a ply deeper, and what to report.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use lautapelit_core::{AnyPosition, DrawClock, Game, GameOver, Move, Position, TableValue};

use super::analysis::Analysis;
use super::budget::Budget;
use super::history::History;
use super::node::{MAX_DEPTH, Node};
use super::request::Request;
use super::root::Root;
use super::table::Table;
use super::tree::Tree;
use crate::endgames::{self, Endgames};
use crate::evaluation::evaluator::Evaluator;

/// A fall in the score that calls for more time, in hundredths of a man.
const WORRYING_FALL: i32 = 15;

pub type Progress<'a> = &'a mut dyn FnMut(&[Analysis]);

/// One search, which its threads share. Only its making is generic, so a user's crate compiles none of the search.
pub struct Deepening<'a> {
    pub node: Node<AnyPosition>,
    history: History,
    pub request: &'a Request,
    helper_nodes: AtomicU64,
}

impl<'a> Deepening<'a> {
    pub fn new<P: Position>(game: &Game<P>, request: &'a Request) -> Result<Self, GameOver> {
        game.ensure_playable()?;
        let position: AnyPosition = game.position().into();
        // In a game that plays on, every move would seem to draw, and so be as good as any other.
        let is_past_draw = game.clock().plies_left(position.variant()) == Some(0);
        let clock = if is_past_draw { DrawClock::new(&position) } else { game.clock() };
        let node = Node { position, clock, ply: 0 };
        Ok(Self { node, history: History::of(game), request, helper_nodes: 0.into() })
    }

    /// One thread's tree.
    pub fn root(&self, evaluator: Evaluator<'a>, table: &'a Table, budget: Budget) -> Root<'a> {
        let tree = Tree::new(self.request, evaluator, table, budget, self.history.clone());
        Root::new(self.node, tree, self.request.lines.max(1))
    }

    /// The main thread's part. It gives at least one line.
    pub fn lead(&self, mut root: Root<'_>, progress: Progress<'_>) -> Vec<Analysis> {
        let mut found = root.best().to_vec();
        if found.is_empty() {
            return vec![Analysis::unsearched(self.node.position.nth_move(0))];
        }
        let is_known = self.is_in_tables(&root.moves);
        for depth in 1..=self.request.depth.unwrap_or(MAX_DEPTH) {
            if root.search(depth).is_err() {
                if let ([old], [new]) = (&mut *found, root.best())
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
            if is_known || is_late || found.iter().all(Analysis::covers_the_end) {
                break;
            }
        }
        self.complete(&mut found, &root.tree.budget);
        found
    }

    /// Lazy SMP: another thread searches the same tree, and helps only by what it leaves in the table.
    pub fn help(&self, mut root: Root<'_>, helper: u32) {
        // Threads at different depths repeat less of each other's work.
        for depth in (1..=MAX_DEPTH).filter(|depth| !(depth + helper).is_multiple_of(4)) {
            let before = root.tree.budget.nodes();
            let searched = root.search(depth);
            self.helper_nodes.fetch_add(root.tree.budget.nodes() - before, Relaxed);
            if searched.is_err() {
                return;
            }
        }
    }

    /// Whether the tables tell the score of every move, so that a deeper search could tell nothing new.
    fn is_in_tables(&self, moves: &[Analysis]) -> bool {
        self.request.endgames.as_deref().is_some_and(|tables| {
            moves.iter().map(|found| self.node.after(found.best_move())).all(|child| {
                endgames::value(tables, &child.position).and_then(|value| child.table_score(value)).is_some()
            })
        })
    }

    fn complete(&self, lines: &mut [Analysis], budget: &Budget) {
        for found in lines {
            found.nodes = budget.nodes() + self.helper_nodes.load(Relaxed);
            if let Some(tables) = self.request.endgames.as_deref().filter(|_| found.score.is_decided()) {
                self.extend(&mut found.line, tables);
            }
        }
    }

    /// Plays a won or lost line on to the end of the game, as far as the tables show the way.
    fn extend(&self, line: &mut Vec<Move>, tables: &dyn Endgames) {
        let mut node = line.iter().fold(self.node, |node, &m| node.after(m));
        while let Some(value) = tables.value(&node.position).filter(|value| value.plies() > Some(0))
            && node.clock.draw(&node.position, 1).is_none()
        {
            let value_of = |m| endgames::value(tables, &node.position.play_unchecked(m));
            let keeps_value = |&m: &Move| value_of(m).map(TableValue::one_ply_earlier) == Some(value);
            let Some(m) = node.position.legal_moves().find(keeps_value) else { return };
            line.push(m);
            node = node.after(m);
        }
    }
}
