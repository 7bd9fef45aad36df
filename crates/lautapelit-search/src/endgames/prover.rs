//! Proving a table's win under the draw rules, which the tables know nothing of.
//!
//! The search keeps to the positions that the tables call won, and ends wherever their shortest win is sure to be in
//! time. A shortest win repeats no position, so repetition matters only in the positions that the game has already had,
//! and a finding does not depend on the path to it.

use std::collections::{HashMap, HashSet};

use lautapelit_core::{AnyPosition, DrawClock, Material, Move, Position, TableValue, Verdict};

use super::Endgames;
use super::value::GameValue;
use crate::search::budget::{Budget, Searched, Stopped};
use crate::search::node::Node;

/// No longer win is looked for.
const LONGEST: u32 = 1000;

/// A legal move, and what the tables say after it.
#[derive(Clone, Copy)]
pub struct Child {
    pub m: Move,
    pub node: Node<AnyPosition>,
    pub value: TableValue,
}

/// A move, and its value for the side that makes it.
#[derive(Clone, Copy)]
pub struct Judged {
    pub child: Child,
    pub value: GameValue,
}

/// That with some clock there is a win in so many plies, or that there is none.
#[derive(Clone, Copy)]
struct Finding {
    clock: DrawClock,
    plies: u32,
    is_won: bool,
}

/// What the winner has to reach.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    End,
    /// A move that cannot be taken back. Tables without lengths show no other way forward.
    Progress,
}

pub struct Prover<'a> {
    endgames: &'a dyn Endgames,
    /// The keys of the positions that draw if they come up again.
    barred: HashSet<u64>,
    /// A win of at most so many plies cannot pass through any of those.
    nearest_barred: u32,
    goal: Goal,
    findings: HashMap<u64, Vec<Finding>>,
    pub budget: Budget,
}

impl<'a> Prover<'a> {
    pub fn new(endgames: &'a dyn Endgames, barred: &[AnyPosition], budget: Budget) -> Self {
        let decided = barred.iter().filter_map(|position| endgames.value(position));
        let lengths =
            decided.filter(|&value| value != TableValue::Draw).map(|value| value.plies().unwrap_or(0));
        Self {
            endgames,
            barred: barred.iter().map(Position::key).collect(),
            nearest_barred: lengths.min().map_or(u32::MAX, u32::from),
            goal: Goal::End,
            findings: HashMap::new(),
            budget,
        }
    }

    /// The positions that a proof may search. A large ending's tables are read from the disk, and far more slowly.
    pub fn nodes_for(position: &AnyPosition) -> u64 {
        let small = if position.variant().morris().is_some() { 9 } else { 4 };
        if Material::of(position).pieces() <= small { 2_000_000 } else { 100_000 }
    }

    /// The moves, from the best by the tables. It is `None` if they lack any.
    pub fn children(&self, node: &Node<AnyPosition>) -> Option<Vec<Child>> {
        let child = |m| {
            let node = node.after(m);
            Some(Child { m, node, value: super::value(self.endgames, &node.position)? })
        };
        let mut children = node.position.legal_moves().map(child).collect::<Option<Vec<_>>>()?;
        children.sort_by_key(|child| (child.value, child.node.clock.quiet_plies()));
        Some(children)
    }

    /// At least the `wanted` best moves, and any that equal the last of them, from the best.
    pub fn judge(&mut self, children: Vec<Child>, wanted: usize) -> Vec<Judged> {
        let mut found: Vec<Judged> = Vec::new();
        for child in children {
            let at_best = GameValue::Settled(child.value.one_ply_earlier()).max(GameValue::DRAW);
            if found.get(wanted - 1).is_some_and(|last| last.value > at_best) {
                break;
            }
            let value = self.value(&child).one_ply_earlier();
            found.insert(found.partition_point(|judged| judged.value >= value), Judged { child, value });
        }
        found
    }

    /// Whether a rule has drawn the game.
    pub fn is_drawn(&self, node: &Node<AnyPosition>) -> bool {
        node.clock.draw(&node.position, 1).is_some()
            || is_reversible(node) && self.barred.contains(&node.position.key())
    }

    /// The moves of a win or loss that has been proved to take at most `plies`.
    pub fn line(&mut self, mut node: Node<AnyPosition>, plies: u32) -> Vec<Move> {
        let mut line = Vec::new();
        for left in (0..plies).rev() {
            let children = self.children(&node).unwrap_or_default();
            let verdict = children.first().map(|best| best.value.verdict());
            let mut kept = children.iter().filter(|child| Some(child.value.verdict()) == verdict);
            let Some(next) = kept.find(|child| matches!(self.win(child, left), Ok(Some(_)))) else { break };
            line.push(next.m);
            node = next.node;
        }
        line
    }

    /// The first move of the shortest way to progress that keeps a win.
    pub fn way_forward(mut self, children: &[Child]) -> Option<Child> {
        self.goal = Goal::Progress;
        let winning = children.iter().filter(|child| child.value.verdict() == Verdict::Loss);
        for plies in (0..LONGEST).step_by(2) {
            for child in winning.clone() {
                if self.win(child, plies).ok()?.is_some() {
                    return Some(*child);
                }
            }
        }
        None
    }

    /// For the side to move after the move.
    fn value(&mut self, child: &Child) -> GameValue {
        let (settled, unsettled): (fn(_) -> _, _) = match child.value {
            _ if self.is_drawn(&child.node) => return GameValue::DRAW,
            TableValue::Draw => return GameValue::DRAW,
            TableValue::Win(_) => (TableValue::Win, GameValue::WinOrDraw),
            TableValue::Loss(_) => (TableValue::Loss, GameValue::LossOrDraw),
        };
        match child.value.plies().map(|shortest| self.shortest_win(child, shortest.into())) {
            Some(Ok(Some(plies))) => GameValue::Settled(settled(Some(plies as u16))),
            Some(Ok(None)) => GameValue::DRAW,
            None if self.is_in_time(&child.node, u32::MAX) => GameValue::Settled(child.value),
            _ => unsettled,
        }
    }

    /// If the budget ends once some win is proved, it is the shortest so far.
    fn shortest_win(&mut self, child: &Child, by_tables: u32) -> Searched<Option<u32>> {
        let mut best = match self.win(child, by_tables)? {
            None => self.win(child, LONGEST)?,
            found => found,
        };
        while let Some(plies) = best.filter(|&plies| plies > by_tables + 2)
            && let Ok(Some(shorter)) = self.win(child, plies - 2)
        {
            best = Some(shorter);
        }
        Ok(best)
    }

    /// Whether no draw rule can spoil a shortest win of this length.
    fn is_in_time(&self, node: &Node<AnyPosition>, plies: u32) -> bool {
        !(node.clock.may_run_out(node.position.variant(), plies)
            || is_reversible(node) && plies > self.nearest_barred)
    }

    /// The plies of some win for the side that the tables favour, if it has one of at most `most`.
    fn win(&mut self, &Child { node, value, .. }: &Child, most: u32) -> Searched<Option<u32>> {
        let least = match (self.goal, value.plies()) {
            (_, Some(0)) => return Ok(Some(0)),
            (Goal::End, plies) => plies.ok_or(Stopped)?.into(),
            (Goal::Progress, _) => is_reversible(&node).into(),
        };
        if least > most || self.is_drawn(&node) {
            return Ok(None);
        }
        if least == 0 || self.goal == Goal::End && self.is_in_time(&node, least) {
            return Ok(Some(least));
        }
        let (key, variant) = (node.position.key(), node.position.variant());
        let settles = |found: &Finding, clock: DrawClock, most| match found.is_won {
            true => found.plies <= most && clock.is_within(found.clock, variant),
            false => found.plies >= most && found.clock.is_within(clock, variant),
        };
        let known =
            self.findings.get(&key).into_iter().flatten().find(|found| settles(found, node.clock, most));
        if let Some(found) = known {
            return Ok(found.is_won.then_some(found.plies));
        }
        let plies = self.win_by_moves(&node, value.verdict() == Verdict::Win, most)?;
        let new = Finding { clock: node.clock, plies: plies.unwrap_or(most), is_won: plies.is_some() };
        let findings = self.findings.entry(key).or_default();
        findings.retain(|old| old.is_won != new.is_won || !settles(&new, old.clock, old.plies));
        findings.push(new);
        Ok(plies)
    }

    fn win_by_moves(
        &mut self,
        node: &Node<AnyPosition>,
        is_winner: bool,
        most: u32,
    ) -> Searched<Option<u32>> {
        self.budget.enter_node()?;
        self.budget.poll()?;
        let children = self.children(node).filter(|_| node.ply < LONGEST as usize).ok_or(Stopped)?;
        // Where the clock ends every line, the plies need no count, and a finding then serves more paths.
        let is_unbounded = most == LONGEST && node.position.variant().draws().quiet_moves().is_some();
        let (most, mut longest) = (most - u32::from(!is_unbounded), None);
        for child in children.iter().filter(|child| !is_winner || child.value.verdict() == Verdict::Loss) {
            match self.win(child, most)?.map(|plies| plies + 1) {
                found if found.is_some() == is_winner => return Ok(found),
                found => longest = longest.max(found),
            }
        }
        Ok(longest)
    }
}

/// Whether every move from the root to here could be taken back.
fn is_reversible(node: &Node<AnyPosition>) -> bool {
    node.clock.quiet_plies() as usize >= node.ply
}
