//! Alpha-beta to one depth.
//!
//! Nothing is pruned on a guess, and a stored score serves only its own depth and draw clock. So the
//! result is that of plain minimax, and the first win that deepening finds is the shortest. The one
//! exception: a score stored on a path without a repetition is trusted on a path that could have one.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;

use lautapelit_core::{DrawClock, Move, Outcome, Position, Reason};

use super::budget::{Budget, Spent};
use super::endgames::Endgames;
use super::evaluation::Evaluation;
use super::history::History;
use super::lines::Lines;
use super::node::{INFINITE, Node, OPTIONAL_CAPTURE_PLIES, PLIES};
use super::ordering::{Candidate, Ordering, bring_best_first, generate};
use super::score::Score;
use super::transpositions::{Bound, Entry, TranspositionTable};

fn digest(clock: DrawClock) -> u32 {
    (BuildHasherDefault::<DefaultHasher>::new().hash_one(clock) >> (64 - Entry::CLOCK_BITS)) as u32
}

/// Its methods take the `depth` that is still to search. From 0 down, only captures are searched.
pub struct Tree<'a, E> {
    evaluation: &'a mut E,
    endgames: Option<&'a dyn Endgames>,
    /// Whether the tables have told the value of every node so far.
    exact: bool,
    table: TranspositionTable,
    budget: Budget,
    ordering: Ordering,
    history: History,
    /// The moves of every node on the path, so that none has a limit on their number.
    candidates: Vec<Candidate>,
    lines: Lines,
    /// What the root's line is worth.
    root_score: Score,
    /// The draws by repetition met so far.
    repetitions: u64,
}

impl<'a, E: Evaluation> Tree<'a, E> {
    pub fn new(
        evaluation: &'a mut E,
        endgames: Option<&'a dyn Endgames>,
        table: TranspositionTable,
        budget: Budget,
        history: History,
    ) -> Self {
        let (ordering, candidates, lines) = (Ordering::new(PLIES), Vec::new(), Lines::new());
        let (root_score, repetitions) = (Score::EVEN, 0);
        Self {
            evaluation,
            endgames,
            exact: endgames.is_some(),
            table,
            budget,
            ordering,
            history,
            candidates,
            lines,
            root_score,
            repetitions,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.budget.nodes()
    }

    /// Whether a deeper search could tell nothing new.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The best of the root's moves that the latest search finished.
    pub fn best_so_far(&self) -> Option<(Score, &[Move])> {
        Some((self.root_score, self.lines.at(0))).filter(|(_, line)| !line.is_empty())
    }

    /// The root is searched even if it is drawn, for a game that plays on. A tree that has run out of
    /// budget cannot be searched again.
    pub fn search_root<P: Position>(&mut self, root: &Node<P>, depth: i32) -> Result<(), Spent> {
        self.lines.clear(0);
        self.budget.look()?;
        self.budget.enter_node()?;
        self.search_with_table(root, depth, -INFINITE, INFINITE).map(drop)
    }

    /// The node's score if that lies between `alpha` and `beta`, and else a bound beyond the nearer one.
    fn search<P: Position>(
        &mut self,
        node: &Node<P>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        self.budget.enter_node()?;
        self.lines.clear(node.ply);
        // A quicker win is already known.
        if alpha >= node.win() {
            return Ok(node.win());
        }
        let key = node.position.key();
        if self.is_drawn(node, key) {
            return Ok(0);
        }
        if let Some(score) = self.endgames.and_then(|endgames| self.probe(endgames, node, depth)) {
            return Ok(score);
        }
        self.history.push(key);
        let score = match depth {
            ..=0 => self.play_out_captures(node, depth, alpha, beta),
            _ => self.search_with_table(node, depth, alpha, beta),
        };
        self.history.pop();
        score
    }

    fn probe<P: Position>(&mut self, endgames: &dyn Endgames, node: &Node<P>, depth: i32) -> Option<i32> {
        let value = endgames.value(&node.position.into());
        let score = value.and_then(|value| node.measured(value));
        if score.is_some() || self.exact && node.position.outcome().is_some() {
            return score;
        }
        self.exact = false;
        node.unmeasured(value.filter(|_| depth <= 0)?, |position| self.evaluation.evaluate(position))
    }

    #[inline]
    fn is_drawn<P: Position>(&mut self, node: &Node<P>, key: u64) -> bool {
        let occurrences = 1 + self.history.on_path(node, key) + self.history.in_game(node, key);
        let reason = node.clock.draw(&node.position, occurrences).map(Outcome::reason);
        self.repetitions += u64::from(reason == Some(Reason::Repetition));
        reason.is_some()
    }

    fn play_out_captures<P: Position>(
        &mut self,
        node: &Node<P>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let Some(first) = node.position.visit_moves(ControlFlow::Break).break_value() else {
            return Ok(node.final_score());
        };
        let must_capture = node.must_capture();
        let mut declined = -INFINITE;
        if !(must_capture && first.is_capture()) {
            declined =
                self.evaluation.evaluate(&node.position).clamp(-Score::MAX_ESTIMATE, Score::MAX_ESTIMATE);
            if must_capture || declined >= beta || depth <= -OPTIONAL_CAPTURE_PLIES {
                return Ok(declined);
            }
        }
        let best = self.search_moves(node, depth, alpha.max(declined), beta, None)?;
        Ok(best.map_or(declined, |(score, _)| score.max(declined)))
    }

    fn search_with_table<P: Position>(
        &mut self,
        node: &Node<P>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let (key, clock, ply) = (node.position.key(), digest(node.clock), node.ply as i32);
        let entry = self.table.get(key);
        if let Some(entry) = entry.filter(|entry| (entry.depth, entry.clock) == (depth as u8, clock)) {
            // A score inside the window is searched again, for the sake of its line.
            let score = entry.score.earlier(ply).0;
            if entry.bound.settles(score, alpha, beta) {
                return Ok(score);
            }
        }

        let (repetitions, hint) = (self.repetitions, entry.map(|entry| entry.best));
        let Some((score, best)) = self.search_moves(node, depth, alpha, beta, hint)? else {
            return Ok(node.final_score());
        };
        let bound = if self.repetitions == repetitions { Bound::of(score, alpha, beta) } else { Bound::None };
        let best = hint.filter(|_| score <= alpha).unwrap_or(best);
        self.table
            .put(key, Entry { best, depth: depth as u8, bound, score: Score(score).earlier(-ply), clock });
        Ok(score)
    }

    /// The best score and its move's index, if there is a move to search.
    fn search_moves<P: Position>(
        &mut self,
        node: &Node<P>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        hint: Option<u16>,
    ) -> Result<Option<(i32, u16)>, Spent> {
        let start = self.candidates.len();
        self.generate(node, depth, hint)?;
        let mut best = None;
        for next in start..self.candidates.len() {
            bring_best_first(&mut self.candidates[next..]);
            let Candidate { m, index, .. } = self.candidates[next];
            let child = node.after(m);
            // A later move is most likely worse, and an empty window proves that cheaply.
            let scouted = next > start && depth > 1 && alpha + 1 < beta;
            let mut score =
                -self.search(&child, depth - 1, if scouted { -alpha - 1 } else { -beta }, -alpha)?;
            if scouted && alpha < score && score < beta {
                score = -self.search(&child, depth - 1, -beta, -alpha)?;
            }
            if best.is_none_or(|(best, _)| score > best) {
                best = Some((score, index));
            }
            if score >= beta {
                self.ordering.reward(m, node.position.turn(), node.ply, depth.max(0) as u8);
                break;
            }
            if score > alpha {
                alpha = score;
                self.take_line(node.ply, m, score);
            }
        }
        self.candidates.truncate(start);
        Ok(best)
    }

    #[inline]
    fn generate<P: Position>(&mut self, node: &Node<P>, depth: i32, hint: Option<u16>) -> Result<(), Spent> {
        let (turn, ordering) = (node.position.turn(), &self.ordering);
        generate(&node.position, &self.budget, &mut self.candidates, |m, index| {
            (depth > 0 || m.is_capture()).then(|| ordering.promise(m, turn, node.ply, hint == Some(index)))
        })
    }

    fn take_line(&mut self, ply: usize, m: Move, score: i32) {
        self.lines.take(ply, m);
        if ply == 0 {
            self.root_score = Score(score);
        }
    }
}
