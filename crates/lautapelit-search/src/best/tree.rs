//! Alpha-beta to one depth.
//!
//! Nothing is pruned on a guess, and a stored score serves only its own depth and draw clock. So the
//! result is that of plain minimax, and the first win that deepening finds is the shortest. The one
//! exception: a score stored on a path without a repetition is trusted on a path that could have one.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;

use lautapelit_core::{DrawClock, Move, Outcome, Position, Reason};

use super::budget::{Budget, Spent};
use super::endgames::{Endgames, TableValue, UNMEASURED_WIN};
use super::evaluation::Evaluation;
use super::ordering::{Candidate, Ordering, bring_best_first};
use super::score::{Score, WIN};
use super::transpositions::{Bound, Entry, TranspositionTable};
use crate::limits::MAX_SEARCH_DEPTH;

/// The deepest search, then a capture for each of the 40 pieces that a board can hold.
const PLIES: usize = MAX_SEARCH_DEPTH as usize + 42;

const INFINITE: i32 = WIN + 1;

const _: () = assert!(WIN - PLIES as i32 > Score::MAX_ESTIMATE, "the slowest win must beat any estimate");

#[derive(Clone, Copy)]
struct Node<P> {
    position: P,
    clock: DrawClock,
    ply: usize,
    /// The plies still to search. At 0 only captures are.
    depth: u8,
}

impl<P: Position> Node<P> {
    #[inline]
    fn after(&self, m: Move) -> Self {
        let position = self.position.play_unchecked(m);
        let clock = self.clock.after(&self.position, m, &position);
        Self { position, clock, ply: self.ply + 1, depth: self.depth.saturating_sub(1) }
    }

    /// What a win here is worth at the root.
    fn win(&self) -> i32 {
        WIN - self.ply as i32
    }

    /// The score of a position that has no move.
    fn final_score(&self) -> i32 {
        match self.position.outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) if winner == self.position.turn() => self.win(),
            Some(_) => -self.win(),
            None => 0,
        }
    }

    fn clock_digest(&self) -> u32 {
        (BuildHasherDefault::<DefaultHasher>::new().hash_one(self.clock) >> (64 - Entry::CLOCK_BITS)) as u32
    }
}

pub struct Tree<'a, E> {
    evaluation: &'a mut E,
    endgames: Option<&'a dyn Endgames>,
    /// Whether the tables have told the value of every node so far.
    exact: bool,
    table: TranspositionTable,
    budget: Budget,
    ordering: Ordering,
    /// The keys of the game's positions that can come up again, up to the root, then of those on the path.
    keys: Vec<u64>,
    /// The moves of every node on the path, so that none has a limit on their number.
    candidates: Vec<Candidate>,
    /// The best line from each ply.
    lines: Vec<Vec<Move>>,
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
        keys: Vec<u64>,
    ) -> Self {
        let (ordering, candidates, lines) = (Ordering::new(PLIES), Vec::new(), vec![Vec::new(); PLIES]);
        let (root_score, repetitions) = (Score::EVEN, 0);
        Self {
            evaluation,
            endgames,
            exact: endgames.is_some(),
            table,
            budget,
            ordering,
            keys,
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
        Some((self.root_score, &*self.lines[0])).filter(|(_, line)| !line.is_empty())
    }

    /// The root is searched even if it is drawn, for a game that plays on. A tree that has run out of
    /// budget cannot be searched again.
    pub fn search_root<P: Position>(
        &mut self,
        position: P,
        clock: DrawClock,
        depth: u8,
    ) -> Result<(), Spent> {
        self.lines[0].clear();
        self.budget.look()?;
        self.budget.enter_node()?;
        self.search_with_table(&Node { position, clock, ply: 0, depth }, -INFINITE, INFINITE).map(drop)
    }

    /// The node's score if that lies between `alpha` and `beta`, and else a bound beyond the nearer one.
    fn search<P: Position>(&mut self, node: &Node<P>, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.budget.enter_node()?;
        self.lines[node.ply].clear();
        // A quicker win is already known.
        if alpha >= node.win() {
            return Ok(node.win());
        }
        let key = node.position.key();
        if self.is_drawn(node, key) {
            return Ok(0);
        }
        if let Some(score) = self.endgames.and_then(|endgames| self.probe(endgames, node)) {
            return Ok(score);
        }
        self.keys.push(key);
        let score = match node.depth {
            0 => self.play_out_captures(node, alpha, beta),
            _ => self.search_with_table(node, alpha, beta),
        };
        self.keys.pop();
        score
    }

    /// A win of unknown length shows no way to it, so the search goes on, and adds it to the evaluation at its end.
    fn probe<P: Position>(&mut self, endgames: &dyn Endgames, node: &Node<P>) -> Option<i32> {
        let value = endgames.value(&node.position.into());
        let score = value.and_then(|value| value.score(node.position.variant(), node.clock, node.ply));
        if score.is_some() || self.exact && node.position.outcome().is_some() {
            return score;
        }
        self.exact = false;
        let sign =
            value.filter(|_| node.depth == 0 && node.position.outcome().is_none()).map(TableValue::sign)?;
        Some(
            sign * UNMEASURED_WIN
                + self.evaluation.evaluate(&node.position).clamp(-UNMEASURED_WIN / 2, UNMEASURED_WIN / 2),
        )
    }

    #[inline]
    fn is_drawn<P: Position>(&mut self, node: &Node<P>, key: u64) -> bool {
        let earlier = self.keys.iter().rev().take(node.clock.quiet_plies() as usize);
        let occurrences = 1 + earlier.skip(1).step_by(2).filter(|&&seen| seen == key).count() as u32;
        let reason = node.clock.draw(&node.position, occurrences).map(Outcome::reason);
        self.repetitions += u64::from(reason == Some(Reason::Repetition));
        reason.is_some()
    }

    fn play_out_captures<P: Position>(
        &mut self,
        node: &Node<P>,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let Some(first) = node.position.visit_moves(ControlFlow::Break).break_value() else {
            return Ok(node.final_score());
        };
        // A mill may be declined, and so may a capture that is not compulsory.
        let must_capture = node.position.variant().draughts().is_some_and(|rules| rules.must_capture());
        let mut declined = -INFINITE;
        if !(must_capture && first.is_capture()) {
            declined =
                self.evaluation.evaluate(&node.position).clamp(-Score::MAX_ESTIMATE, Score::MAX_ESTIMATE);
            if must_capture || declined >= beta {
                return Ok(declined);
            }
        }
        let best = self.search_moves(node, alpha.max(declined), beta, None)?;
        Ok(best.map_or(declined, |(score, _)| score.max(declined)))
    }

    fn search_with_table<P: Position>(
        &mut self,
        node: &Node<P>,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let (key, clock, ply) = (node.position.key(), node.clock_digest(), node.ply as i32);
        let entry = self.table.get(key);
        if let Some(entry) = entry.filter(|entry| (entry.depth, entry.clock) == (node.depth, clock)) {
            // A score inside the window is searched again, for the sake of its line.
            let score = entry.score.earlier(ply).0;
            match entry.bound {
                Bound::Lower | Bound::Exact if score >= beta => return Ok(score),
                Bound::Upper | Bound::Exact if score <= alpha => return Ok(score),
                _ => {}
            }
        }

        let (repetitions, hint) = (self.repetitions, entry.map(|entry| entry.best));
        let Some((score, best)) = self.search_moves(node, alpha, beta, hint)? else {
            return Ok(node.final_score());
        };
        let bound = match score {
            _ if self.repetitions != repetitions => Bound::None,
            _ if score >= beta => Bound::Lower,
            _ if score <= alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        let best = hint.filter(|_| score <= alpha).unwrap_or(best);
        self.table
            .put(key, Entry { best, depth: node.depth, bound, score: Score(score).earlier(-ply), clock });
        Ok(score)
    }

    /// The best score and its move's index, if there is a move to search.
    fn search_moves<P: Position>(
        &mut self,
        node: &Node<P>,
        mut alpha: i32,
        beta: i32,
        hint: Option<u16>,
    ) -> Result<Option<(i32, u16)>, Spent> {
        let start = self.candidates.len();
        self.generate(node, hint)?;
        let mut best = None;
        for next in start..self.candidates.len() {
            bring_best_first(&mut self.candidates[next..]);
            let Candidate { m, index, .. } = self.candidates[next];
            let child = node.after(m);
            // A later move is most likely worse, and an empty window proves that cheaply.
            let scouted = next > start && node.depth > 1 && alpha + 1 < beta;
            let mut score = -self.search(&child, if scouted { -alpha - 1 } else { -beta }, -alpha)?;
            if scouted && alpha < score && score < beta {
                score = -self.search(&child, -beta, -alpha)?;
            }
            if best.is_none_or(|(best, _)| score > best) {
                best = Some((score, index));
            }
            if score >= beta {
                self.ordering.reward(m, node.position.turn(), node.ply, node.depth);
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
    fn generate<P: Position>(&mut self, node: &Node<P>, hint: Option<u16>) -> Result<(), Spent> {
        let mut index = 0_u16;
        let flow = node.position.visit_moves(|m| {
            if node.depth > 0 || m.is_capture() {
                let promise = self.ordering.promise(m, node.position.turn(), node.ply, hint == Some(index));
                self.candidates.push(Candidate { m, index, promise });
            }
            index = index.saturating_add(1);
            self.budget.generated(m).map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        flow.break_value().map_or(Ok(()), Err)
    }

    fn take_line(&mut self, ply: usize, m: Move, score: i32) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(m);
            line.extend_from_slice(rest);
        }
        if ply == 0 {
            self.root_score = Score(score);
        }
    }
}
