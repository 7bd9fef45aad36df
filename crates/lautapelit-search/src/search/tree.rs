//! Alpha-beta below the root: principal variation search with a transposition table, and then quiescence.
//!
//! With pruning off, a stored score serves only its own depth and draw clock, so the result is that of plain minimax.
//! The one exception: a score stored on a path without a repetition is trusted on a path that could have one.

use std::ops::ControlFlow;

use lautapelit_core::{Move, Outcome, Position, Reason};

use super::budget::{Budget, Searched};
use super::history::History;
use super::node::{Node, PLIES};
use super::ordering::{Candidate, Ordering, bring_best_first};
use super::pruning::{ProbCut, Pruning, is_reducible};
use super::request::Request;
use super::table::{Bound, Entry, Signature, Table};
use crate::endgames::Endgames;
use crate::evaluation::evaluator::Evaluator;
use crate::evaluation::noise::Noise;
use crate::score::{DECIDED, INFINITE, Score, TABLE_LEAD};

/// How far beyond the depth captures are played out if they may be declined. Where both sides can close mill after
/// mill, each further ply would take several times as long.
const OPTIONAL_CAPTURE_PLIES: i32 = 6;

/// A score, and the index of the move that gave it.
type Best = (i32, Option<u16>);

/// One thread's search. Its methods take the `depth` that is still to search, and give a node's score if that lies
/// between `alpha` and `beta`, and else a bound beyond the nearer one.
pub struct Tree<'a> {
    pub pruning: Pruning,
    evaluator: Evaluator<'a>,
    noise: Option<Noise>,
    /// An evaluation counts for no more than this, either way.
    most_estimate: i32,
    endgames: Option<&'a dyn Endgames>,
    table: &'a Table,
    pub budget: Budget,
    history: History,
    /// The draws by repetition met so far.
    repetitions: u64,
    ordering: Ordering,
    /// The moves of every node on the path, so that none has a limit on their number.
    pub candidates: Vec<Candidate>,
    /// The principal variation: the best line from each ply.
    pub pv: Vec<Vec<Move>>,
}

/// How a move is searched.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
    /// Whether it is expected to be the best. Otherwise a null window is tried first, to prove it worse cheaply.
    pub is_first: bool,
    /// The plies that such a try leaves out.
    pub reduction: i32,
}

impl<'a> Tree<'a> {
    pub fn new(
        request: &Request,
        endgames: Option<&'a dyn Endgames>,
        evaluator: Evaluator<'a>,
        table: &'a Table,
        budget: Budget,
        history: History,
    ) -> Self {
        Self {
            pruning: request.pruning,
            evaluator,
            noise: request.noise,
            most_estimate: if request.pruning == Pruning::On { DECIDED } else { Score::MAX_ESTIMATE },
            endgames,
            table,
            budget,
            history,
            repetitions: 0,
            ordering: Ordering::new(),
            candidates: Vec::new(),
            pv: vec![Vec::new(); PLIES + 1],
        }
    }

    /// Searches the position after a move, for the side that made it.
    #[inline]
    pub fn search_child<P: Position>(&mut self, child: &Node<P>, depth: i32, window: Window) -> Searched {
        let Window { alpha, beta, is_first, reduction } = window;
        if !is_first && (reduction > 0 || alpha + 1 < beta) {
            let mut score = -self.search(child, depth - reduction, -alpha - 1, -alpha)?;
            if score > alpha && reduction > 0 {
                score = -self.search(child, depth, -alpha - 1, -alpha)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.search(child, depth, -beta, -alpha)?)
    }

    fn search<P: Position>(&mut self, node: &Node<P>, depth: i32, alpha: i32, beta: i32) -> Searched {
        self.budget.enter_node()?;
        self.pv[node.ply].clear();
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
            ..=0 => self.quiescence(node, depth, alpha, beta),
            _ => self.search_with_table(node, key, depth, alpha, beta),
        };
        self.history.pop();
        score
    }

    #[inline]
    fn is_drawn<P: Position>(&mut self, node: &Node<P>, key: u64) -> bool {
        let on_path = self.history.on_path(node, key);
        if on_path > 0 && self.pruning.draws_first_repetition() {
            return true;
        }
        let draw = node.clock.draw(&node.position, 1 + on_path + self.history.in_game(node, key));
        if draw.map(Outcome::reason) == Some(Reason::Repetition) {
            self.repetitions += 1;
        }
        draw.is_some()
    }

    /// A win of unknown length shows no way to it, so the search goes on, and adds it to the evaluation at its end.
    #[inline(never)]
    fn probe<P: Position>(&mut self, endgames: &dyn Endgames, node: &Node<P>, depth: i32) -> Option<i32> {
        const MOST: i32 = TABLE_LEAD * 2 / 3;
        let position = node.position.into();
        let value = endgames.value(&position)?;
        let is_quiet = || position.outcome().is_none() && !(node.must_capture() && position.has_capture());
        node.table_score(value).or_else(|| {
            let win = value.verdict() as i32 * TABLE_LEAD;
            (depth <= 0 && is_quiet()).then(|| win + self.evaluate(&node.position).clamp(-MOST, MOST))
        })
    }

    #[inline(never)]
    fn evaluate<P: Position>(&mut self, position: &P) -> i32 {
        let mut score = self.evaluator.evaluate(position);
        if let Some(noise) = self.noise {
            score = score.saturating_add(noise.of(position.key()));
        }
        score.min(self.most_estimate).max(-self.most_estimate)
    }

    /// Plays captures out.
    fn quiescence<P: Position>(&mut self, node: &Node<P>, depth: i32, alpha: i32, beta: i32) -> Searched {
        let position = &node.position;
        if !position.has_capture() {
            let is_over = position.count_moves() == 0;
            return Ok(if is_over { node.final_score() } else { self.evaluate(position) });
        }
        let stand_pat = if node.must_capture() { -INFINITE } else { self.evaluate(position) };
        if stand_pat >= beta || !node.must_capture() && depth <= -OPTIONAL_CAPTURE_PLIES {
            return Ok(stand_pat);
        }
        Ok(self.search_moves(node, depth, alpha.max(stand_pat), beta, None)?.0.max(stand_pat))
    }

    fn search_with_table<P: Position>(
        &mut self,
        node: &Node<P>,
        key: u64,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Searched {
        let (ply, is_scout, repetitions) = (node.ply as i32, alpha + 1 == beta, self.repetitions);
        // Where a limit on moves is in sight, the score holds only for so many plies left.
        let left = node.clock.plies_left(node.position.variant());
        let key =
            left.filter(|&left| left as i32 <= depth).map_or(key, |left| key.rotate_left(left % 63 + 1));
        let signature = (self.pruning == Pruning::Off).then(|| Signature::new(key, node.clock, depth));
        let entry = match signature {
            None => self.table.get(key),
            Some(signature) => self.table.get_signed(key, signature),
        };
        if let Some(entry) = entry.filter(|entry| is_scout && i32::from(entry.depth) >= depth) {
            let score = entry.score.earlier(ply).0;
            // The entry may come from a path that had more moves left before a draw.
            let in_time =
                entry.score.win_in().zip(left).is_none_or(|(plies, left)| plies.unsigned_abs() <= left);
            if in_time && entry.bound.cuts_off(score, alpha, beta) {
                return Ok(score);
            }
        }

        let hash_move = entry.and_then(|entry| entry.best);
        let probcut = self.pruning.probcut(depth, beta, is_scout);
        let (score, best) = match probcut.map(|cut| self.probcut(node, cut, beta, hash_move)).transpose()? {
            Some(Some(best)) => best,
            _ => self.search_moves(node, depth, alpha, beta, hash_move)?,
        };

        let entry = Entry {
            best: if score > alpha { best } else { hash_move },
            depth: depth as u8,
            bound: Bound::of(score, alpha, beta),
            score: Score(score).earlier(-ply),
        };
        match signature {
            None => self.table.put(key, entry),
            Some(signature) if self.repetitions == repetitions => {
                self.table.put_signed(key, signature, entry)
            }
            // A score that came from a repetition holds only for the path that led here.
            Some(signature) => self.table.put_signed(key, signature, Entry { bound: Bound::None, ..entry }),
        }
        Ok(score)
    }

    /// A score that a much shallower search puts well above `beta` is taken to be above it.
    fn probcut<P: Position>(
        &mut self,
        node: &Node<P>,
        ProbCut { depth, margin }: ProbCut,
        beta: i32,
        hash_move: Option<u16>,
    ) -> Searched<Option<Best>> {
        let (score, best) = self.search_moves(node, depth, beta + margin - 1, beta + margin, hash_move)?;
        Ok((score >= beta + margin).then_some((if score < DECIDED { score - margin } else { score }, best)))
    }

    fn search_moves<P: Position>(
        &mut self,
        node: &Node<P>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        hash_move: Option<u16>,
    ) -> Searched<Best> {
        let (start, is_scout) = (self.candidates.len(), alpha + 1 == beta);
        self.generate(node, depth, hash_move)?;
        let moves = self.candidates.len() - start;
        if moves == 0 {
            return Ok((node.final_score(), None));
        }
        let child_depth = depth - 1 + self.pruning.extension(moves, depth, node.ply);
        let mut best = (-INFINITE, None);
        for tried in 0..moves {
            bring_best_first(&mut self.candidates[start + tried..]);
            let Candidate { m, index, .. } = self.candidates[start + tried];
            let reduction = match is_reducible(m, tried, node.must_capture()) {
                true => self.pruning.reduction(depth, tried, is_scout),
                false => 0,
            };
            let window = Window { alpha, beta, is_first: tried == 0 || depth <= 0, reduction };
            let score = self.search_child(&node.after(m), child_depth, window)?;
            if score > best.0 {
                best = (score, Some(index));
            }
            if score >= beta {
                if moves > 1 {
                    let failed = &self.candidates[start..start + tried];
                    self.ordering.reward(m, failed, node.position.turn(), node.ply, depth);
                }
                break;
            }
            if score > alpha {
                alpha = score;
                if let [line, rest, ..] = &mut self.pv[node.ply..] {
                    line.clear();
                    line.push(m);
                    line.extend_from_slice(rest);
                }
            }
        }
        self.candidates.truncate(start);
        Ok(best)
    }

    /// Adds a node's moves to the candidates. From depth 0 down, those are its captures.
    #[inline(never)]
    pub fn generate<P: Position>(
        &mut self,
        node: &Node<P>,
        depth: i32,
        hash_move: Option<u16>,
    ) -> Searched<()> {
        let (start, mut index) = (self.candidates.len(), 0_u16);
        let flow = node.position.visit_moves(|m| {
            if depth > 0 || m.is_capture() {
                self.candidates.push(Candidate { m, index, priority: 0 });
            }
            index = index.saturating_add(1);
            self.budget.generated(m).map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        if let moves @ [_, _, ..] = &mut self.candidates[start..] {
            self.ordering.prioritize(moves, hash_move, node.position.turn(), node.ply);
        }
        flow.break_value().map_or(Ok(()), Err)
    }
}
