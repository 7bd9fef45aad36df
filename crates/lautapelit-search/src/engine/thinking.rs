//! One search of an engine, on one thread or several.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use lautapelit_core::{AnyPosition, DrawClock, English, International, Myllari, Position, Tammi};

use super::judge::Judge;
use super::request::Request;
use super::root::Root;
use super::table::Table;
use super::tree::Tree;
use crate::best::analysis::Analysis;
use crate::best::budget::{Budget, Limits};
use crate::best::endgames;
use crate::best::history::History;
use crate::best::node::Node;
use crate::limits::MAX_SEARCH_DEPTH;

/// A fall in the score that is worth more time, in hundredths of a man.
const WORRY: i32 = 15;

pub struct Thinking<'a> {
    pub request: &'a Request,
    pub judge: Judge<'a>,
    pub table: &'a Table,
    pub threads: usize,
    pub clock: DrawClock,
    pub history: History,
    /// The positions that the other threads have visited.
    pub helped: AtomicU64,
}

pub type Progress<'a> = &'a mut dyn FnMut(&[Analysis]);

impl Thinking<'_> {
    /// Only the most played presets get a search of their own, since each takes seconds to compile.
    pub fn run(&self, position: AnyPosition, budget: Budget, progress: Progress<'_>) -> Vec<Analysis> {
        macro_rules! try_as {
            ($($preset:ty),*) => {$(
                if !cfg!(lautapelit_small) && let Ok(position) = <$preset>::try_from(position) {
                    return self.run_as(position, budget, progress);
                }
            )*};
        }
        try_as!(Tammi, English, International, Myllari);
        self.run_as(position, budget, progress)
    }

    /// The other threads search the same tree, and help only by what they leave in the table.
    fn run_as<P: Position>(&self, position: P, budget: Budget, progress: Progress<'_>) -> Vec<Analysis> {
        let node = Node { position, clock: self.clock, ply: 0 };
        if self.threads == 1 {
            return self.lead(node, budget, progress);
        }
        thread::scope(|scope| {
            let done = StopOnDrop(Arc::default());
            for helper in 1..self.threads as u32 {
                let stop = Arc::clone(&done.0);
                // The search is whole without them, so it goes on with those that the system gives.
                if budget.look().is_err()
                    || thread::Builder::new()
                        .spawn_scoped(scope, move || self.help(node, helper, stop))
                        .is_err()
                {
                    break;
                }
            }
            self.lead(node, budget, progress)
        })
    }

    fn root<P: Position>(&self, node: Node<P>, budget: Budget) -> Root<'_, P> {
        let tree =
            Tree::new(self.judge, self.request.endgames.as_deref(), self.table, budget, self.history.clone());
        Root::new(node, tree, self.request.lines.max(1))
    }

    fn help<P: Position>(&self, node: Node<P>, helper: u32, stop: Arc<AtomicBool>) {
        let mut root = self.root(node, Budget::start(Limits { stop: Some(stop), ..Limits::default() }));
        // Threads at different depths repeat less of each other's work.
        for depth in (1..=MAX_SEARCH_DEPTH).filter(|depth| !(depth + helper).is_multiple_of(4)) {
            let before = root.tree.budget.nodes();
            let searched = root.search(depth);
            self.helped.fetch_add(root.tree.budget.nodes() - before, Relaxed);
            if searched.is_err() {
                return;
            }
        }
    }

    fn lead<P: Position>(&self, node: Node<P>, budget: Budget, progress: Progress<'_>) -> Vec<Analysis> {
        let mut root = self.root(node, budget);
        let mut found = root.best().to_vec();
        if found.is_empty() {
            return vec![Analysis::unsearched(node.position.nth_move(0))];
        }
        let is_known = self.is_in_tables(&node, root.moves());
        for depth in 1..=self.request.depth.unwrap_or(MAX_SEARCH_DEPTH) {
            if root.search(depth).is_err() {
                if let ([old], [new]) = (&mut *found, root.best())
                    && old.gives_way_to(new.score, &new.line)
                {
                    *old = Analysis { depth: old.depth, ..new.clone() };
                }
                break;
            }
            let (old, new) = (&found[0], &root.best()[0]);
            let is_in_doubt = old.best_move() != new.best_move() || new.score.0 < old.score.0 - WORRY;
            root.best().clone_into(&mut found);
            self.complete(&mut found, &node, &root.tree.budget);
            progress(&found);
            let is_forced = root.moves().len() == 1 && depth > 3;
            let enough = self
                .request
                .clock
                .map(|clock| if is_forced { Default::default() } else { clock.enough(is_in_doubt) });
            if is_known
                || found.iter().all(Analysis::covers_the_end)
                || enough.is_some_and(|time| root.tree.budget.has_taken(time))
            {
                break;
            }
        }
        self.complete(&mut found, &node, &root.tree.budget);
        found
    }

    /// Whether the tables tell the score of every move, so that a deeper search could tell nothing new.
    fn is_in_tables<P: Position>(&self, node: &Node<P>, moves: &[Analysis]) -> bool {
        self.request.endgames.as_deref().is_some_and(|tables| {
            moves.iter().map(|found| node.after(found.best_move())).all(|child| {
                let value = endgames::value(tables, &child.position.into());
                value.and_then(|value| child.measured(value)).is_some()
            })
        })
    }

    fn complete<P: Position>(&self, lines: &mut [Analysis], node: &Node<P>, budget: &Budget) {
        for found in lines {
            found.nodes = budget.nodes() + self.helped.load(Relaxed);
            if let Some(tables) = self.request.endgames.as_deref() {
                endgames::extend(found, node.position.into(), node.clock, tables);
            }
        }
    }
}

/// Ends the other threads even if the caller's `progress` panics.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
