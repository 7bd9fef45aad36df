//! The positions of a game in which exactly one move wins or saves it.

use std::collections::HashSet;

use lautapelit_core::{AnyPosition, Color, Game, Move, Position};
use lautapelit_records::{GameResult, Record, RecordBuilder};

use super::judging::bounds;
use super::reviewer::{Result, Reviewer};
use super::value::{Line, Value};
use super::{ReviewedMove, unreviewed};
use crate::problem::TAG;
use crate::{Goal, Heading};

const LONGEST_SOLUTION: usize = 11;

/// The first look lets through what comes within this many points of a puzzle.
const SLACK: f64 = 0.05;

/// The points that a move must keep to reach a goal, and the most that any other may keep.
const fn limits(goal: Goal) -> (f64, f64) {
    match goal {
        Goal::Win => (0.86, 0.62),
        Goal::Draw => (0.38, 0.14),
    }
}

impl Reviewer {
    /// A [`Problem`](crate::Problem) for each position of the main line in which exactly one of several moves wins or
    /// saves the game. A solution goes on for as long as that holds. `progress` is as for a [review](Self::review).
    ///
    /// # Errors
    /// If it is stopped, or its weights or tables fail.
    pub fn puzzles(&mut self, record: &Record, mut progress: impl FnMut(usize)) -> Result<Vec<Record>> {
        self.puzzles_with(record, &mut progress)
    }

    fn puzzles_with(&mut self, record: &Record, progress: &mut dyn FnMut(usize)) -> Result<Vec<Record>> {
        self.begin(record.variant())?;
        let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
        for source in unreviewed(record) {
            if seen.insert(source.position)
                && let Some((goal, solution)) = self.solve(source.position)?
            {
                seen.extend(solution.positions());
                puzzles.extend(problem(record, &source, goal, &solution));
            }
            progress(source.ply);
        }
        Ok(puzzles)
    }

    /// A puzzle has no history, so neither has its search.
    fn solve(&mut self, start: AnyPosition) -> Result<Option<(Goal, Game)>> {
        let mut game = Game::new(start);
        let Some((goal, mut line)) = self.only_move(&game)? else { return Ok(None) };
        while game.play(line[0]).is_ok() && game.moves().len() < LONGEST_SOLUTION {
            let Some(&reply) = line.get(1).filter(|&&reply| game.play(reply).is_ok()) else { break };
            let next = match game.position().nth_move(1) {
                _ if game.outcome().is_some() => None,
                None => Some(self.first_look(&game, 1)?.best.moves),
                Some(_) => self.only_move(&game)?.filter(|(still, _)| *still == goal).map(|(_, line)| line),
            };
            let Some(next) = next else {
                let undone = game.undo();
                debug_assert_eq!(undone, Some(reply));
                break;
            };
            line = next;
        }
        Ok(Some((goal, game)))
    }

    /// The goal that only one of several moves reaches, and its line.
    fn only_move(&mut self, game: &Game) -> Result<Option<(Goal, Vec<Move>)>> {
        let side = game.position().turn();
        if game.position().nth_move(1).is_none() {
            return Ok(None);
        }
        if let Some([(m, best), (_, second), ..]) = self.table_values(game).as_deref() {
            let [least, most] = bounds(*best);
            let goal = if least > 0 { Goal::Win } else { Goal::Draw };
            let is_only = least == most && bounds(*second)[1] < least;
            return is_only.then(|| Ok((goal, self.second_look_after(game, *m, 0)?.moves))).transpose();
        }
        let first = self.first_look(game, 2)?;
        if self.goal(&first.lines, side, SLACK).is_none() {
            return Ok(None);
        }
        let mut lines = self.second_look(game, first.nodes)?.lines;
        let Some(goal) = self.goal(&lines, side, 0.0) else { return Ok(None) };
        for line in &mut lines {
            *line = self.second_look_after(game, line.moves[0], first.nodes)?;
        }
        Ok((self.goal(&lines, side, 0.0) == Some(goal)).then(|| (goal, lines.swap_remove(0).moves)))
    }

    fn goal(&self, lines: &[Line], side: Color, slack: f64) -> Option<Goal> {
        let [best, second] = lines else { return None };
        let points = |value: Value| self.points(value, side);
        [Goal::Win, Goal::Draw].into_iter().find(|&goal| {
            let (least, most) = limits(goal);
            points(best.value) >= least - slack && points(second.value) <= most + slack
        })
    }
}

fn problem(game: &Record, source: &ReviewedMove, goal: Goal, solution: &Game) -> Option<Record> {
    let (mut builder, side) = (RecordBuilder::new(source.position), source.position.turn());
    solution.moves().iter().try_for_each(|&m| builder.play(m)).ok()?;
    let (mut record, heading) = (builder.finish(), Heading::of(game));
    record.set_result(if goal == Goal::Win { GameResult::Win(side) } else { GameResult::Draw });
    let (Heading { white, black, event, date, .. }, number) = (heading, source.number.to_string());
    let tags = [
        ("Event", event),
        ("Date", date),
        ("White", white),
        ("Black", black),
        ("Move", &number),
        (TAG, goal.name()),
    ];
    for (name, value) in tags.into_iter().filter(|(_, value)| !value.is_empty()) {
        record.set_tag(name, value).ok()?;
    }
    Some(record)
}
