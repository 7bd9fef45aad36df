//! Selective alpha-beta: unlikely moves are searched less deeply, and forced ones cost no depth.

use lautapelit_core::Position;

use super::judge::Judge;
use super::ordering::Ordering;
use super::table::{Entry, Table};
use crate::best::budget::{Budget, Spent};
use crate::best::endgames::Endgames;
use crate::best::history::History;
use crate::best::lines::Lines;
use crate::best::node::{INFINITE, Node, OPTIONAL_CAPTURE_PLIES, PLIES};
use crate::best::ordering::{Candidate, bring_best_first, generate};
use crate::best::score::{DECIDED, Score};
use crate::best::transpositions::Bound;

/// By how much a shallow search must pass `beta`, for each ply of the search that it stands for.
const MARGIN: i32 = 10;

/// One thread's search. Its methods take the `depth` that is still to search, and give a node's score if that lies
/// between `alpha` and `beta`, and else a bound beyond the nearer one.
pub struct Tree<'a> {
    judge: Judge<'a>,
    endgames: Option<&'a dyn Endgames>,
    table: &'a Table,
    pub budget: Budget,
    history: History,
    ordering: Ordering,
    /// The moves of every node on the path.
    pub candidates: Vec<Candidate>,
    pub lines: Lines,
}

impl<'a> Tree<'a> {
    pub fn new(
        judge: Judge<'a>,
        endgames: Option<&'a dyn Endgames>,
        table: &'a Table,
        budget: Budget,
        history: History,
    ) -> Self {
        let (ordering, candidates, lines) = (Ordering::new(), Vec::new(), Lines::new());
        Self { judge, endgames, table, budget, history, ordering, candidates, lines }
    }

    /// Searches the position after a move, for the side that made it. Unless the move is the `first`, it is most likely
    /// worse than an earlier one, and an empty window and `reduction` plies less prove that cheaply.
    #[inline]
    pub fn search_child<P: Position>(
        &mut self,
        child: &Node<P>,
        depth: i32,
        (alpha, beta): (i32, i32),
        first: bool,
        reduction: i32,
    ) -> Result<i32, Spent> {
        if !first && (reduction > 0 || alpha + 1 < beta) {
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
        // A side that can do better than to repeat would have done so the first time.
        if self.history.on_path(node, key) > 0
            || node.clock.draw(&node.position, 1 + self.history.in_game(node, key)).is_some()
        {
            return Ok(0);
        }
        if let Some(score) = self.endgames.and_then(|endgames| self.probe(endgames, node, depth)) {
            return Ok(score);
        }
        if node.ply + 1 >= PLIES {
            return Ok(self.judge.evaluate(&node.position));
        }
        self.history.push(key);
        let score = match depth {
            ..=0 => self.play_out_captures(node, depth, alpha, beta),
            _ => self.search_with_table(node, key, depth, alpha, beta),
        };
        self.history.pop();
        score
    }

    fn probe<P: Position>(&self, endgames: &dyn Endgames, node: &Node<P>, depth: i32) -> Option<i32> {
        let value = endgames.value(&node.position.into())?;
        let estimate = || node.unmeasured(value, |position| self.judge.evaluate(position));
        node.measured(value).or_else(|| if depth <= 0 { estimate() } else { None })
    }

    fn play_out_captures<P: Position>(
        &mut self,
        node: &Node<P>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let position = &node.position;
        if !position.has_capture() {
            return Ok(if position.count_moves() == 0 {
                node.final_score()
            } else {
                self.judge.evaluate(position)
            });
        }
        let declined = if node.must_capture() { -INFINITE } else { self.judge.evaluate(position) };
        if declined >= beta || !node.must_capture() && depth <= -OPTIONAL_CAPTURE_PLIES {
            return Ok(declined);
        }
        Ok(self.search_moves(node, depth, alpha.max(declined), beta, None)?.0.max(declined))
    }

    fn search_with_table<P: Position>(
        &mut self,
        node: &Node<P>,
        key: u64,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        // Where a limit on moves is in sight, the score holds only for so many plies left.
        let left = node.clock.plies_left(node.position.variant());
        let key =
            left.filter(|&left| left as i32 <= depth).map_or(key, |left| key.rotate_left(left % 63 + 1));
        let (entry, ply, is_scout) = (self.table.get(key), node.ply as i32, alpha + 1 == beta);
        if let Some(entry) = entry.filter(|entry| is_scout && i32::from(entry.depth) >= depth) {
            let score = entry.score.earlier(ply).0;
            // The entry may come from a path that had more moves left before a draw.
            let in_time =
                entry.score.win_in().zip(left).is_none_or(|(plies, left)| plies.unsigned_abs() <= left);
            if in_time && entry.bound.settles(score, alpha, beta) {
                return Ok(score);
            }
        }
        let hint = entry.and_then(|entry| entry.best);
        let may_guess = is_scout && depth >= 3 && beta.abs() < DECIDED;
        let (score, best) = match may_guess.then(|| self.guess_cutoff(node, depth, beta, hint)).transpose()? {
            Some(Some(guess)) => guess,
            _ => self.search_moves(node, depth, alpha, beta, hint)?,
        };
        let entry = Entry {
            best: if score > alpha { best } else { hint },
            depth: depth as u8,
            bound: Bound::of(score, alpha, beta),
            score: Score(score).earlier(-ply),
        };
        self.table.put(key, entry);
        Ok(score)
    }

    /// A score that a much shallower search puts well above `beta` is taken to be above it.
    fn guess_cutoff<P: Position>(
        &mut self,
        node: &Node<P>,
        depth: i32,
        beta: i32,
        hint: Option<u16>,
    ) -> Result<Option<(i32, Option<u16>)>, Spent> {
        let margin = MARGIN * depth;
        let (score, best) = self.search_moves(node, depth * 2 / 5, beta + margin - 1, beta + margin, hint)?;
        Ok((score >= beta + margin).then_some((if score < DECIDED { score - margin } else { score }, best)))
    }

    /// The best score, and its move's index.
    fn search_moves<P: Position>(
        &mut self,
        node: &Node<P>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        hint: Option<u16>,
    ) -> Result<(i32, Option<u16>), Spent> {
        let (start, is_scout) = (self.candidates.len(), alpha + 1 == beta);
        self.generate(node, depth, hint)?;
        let moves = self.candidates.len() - start;
        if moves == 0 {
            return Ok((node.final_score(), None));
        }
        let deeper = if moves == 1 && depth > 0 { depth } else { depth - 1 };
        let mut best = (-INFINITE, None);
        for tried in 0..moves {
            bring_best_first(&mut self.candidates[start + tried..]);
            let Candidate { m, index, .. } = self.candidates[start + tried];
            // Morris has many mills to close and men to take, and only the first few are likely.
            let is_unlikely = !m.is_capture() && !m.crowns() || !node.must_capture() && tried > 2;
            let reduction = if is_unlikely { reduction(depth, tried, is_scout) } else { 0 };
            let score = self.search_child(
                &node.after(m),
                deeper,
                (alpha, beta),
                tried == 0 || depth <= 0,
                reduction,
            )?;
            if score > best.0 {
                best = (score, Some(index));
            }
            if score >= beta {
                if moves > 1 {
                    self.ordering.reward(
                        m,
                        &self.candidates[start..start + tried],
                        node.position.turn(),
                        node.ply,
                        depth,
                    );
                }
                break;
            }
            if score > alpha {
                alpha = score;
                self.lines.take(node.ply, m);
            }
        }
        self.candidates.truncate(start);
        Ok(best)
    }

    #[inline(never)]
    pub fn generate<P: Position>(
        &mut self,
        node: &Node<P>,
        depth: i32,
        hint: Option<u16>,
    ) -> Result<(), Spent> {
        let (turn, ordering) = (node.position.turn(), &self.ordering);
        generate(&node.position, &self.budget, &mut self.candidates, |m, index| match hint {
            _ if depth <= 0 && !m.is_capture() => None,
            Some(hint) if hint == index => Some(u32::MAX),
            _ => Some(ordering.promise(m, turn, node.ply)),
        })
    }
}

/// The plies to leave out for a move that comes after `tried` others.
#[inline]
pub fn reduction(depth: i32, tried: usize, is_scout: bool) -> i32 {
    if depth < 2 || tried < if is_scout { 1 } else { 3 } {
        return 0;
    }
    let late = (depth.ilog2() * tried.ilog2()) as i32 / 4;
    (1 + if is_scout { late.max((tried >= 4).into()) } else { late / 2 }).min(depth - 1)
}
