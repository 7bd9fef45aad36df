//! A position to be solved.

use lautapelit_core::{AnyPosition, Color, Move, Position};
use lautapelit_records::{GameResult, Item, Record};

use crate::Heading;

/// The tag that makes a record a problem. Its value is the goal's name.
pub(crate) const TAG: &str = "Problem";

/// What a solver is to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To win.
    Win,
    /// To save the game.
    Draw,
}

impl Goal {
    /// `"win"` or `"draw"`.
    pub const fn name(self) -> &'static str {
        ["win", "draw"][self as usize]
    }
}

/// A record that is there to be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The position.
    pub start: AnyPosition,
    /// Whose moves are to be found.
    pub solver: Color,
    /// What for.
    pub goal: Goal,
    /// The moves of both sides, if the record gives them.
    pub solution: Vec<Move>,
}

impl Problem {
    /// A record is one if it starts from a set-up and has a result, and has a `Problem` tag, no moves, or a few moves by
    /// nobody to a win.
    pub fn of(record: &Record) -> Option<Self> {
        const LONGEST_SOLUTION: usize = 40;
        let (start, solution) = (record.start(), Vec::from_iter(record.main_line()));
        let (solver, goal) = match record.result() {
            GameResult::Win(winner) => (winner, Goal::Win),
            GameResult::Draw => (start.turn(), Goal::Draw),
            _ => return None,
        };
        let is_set_up = start != AnyPosition::new(record.variant()) && start.outcome().is_none();
        let is_composed = goal == Goal::Win
            && solution.len() <= LONGEST_SOLUTION
            && record.tag("SetUp").is_some()
            && Color::ALL.iter().any(|&side| Heading::of(record).name(side).is_empty());
        let jumps = record.walk().any(|step| step.depth() == 0 && matches!(step.item(), Item::Setup(_)));
        let is_problem = is_set_up
            && !jumps
            && record.tag("Termination").is_none()
            && (solution.is_empty() || is_composed || record.tag(TAG).is_some());
        is_problem.then_some(Self { start, solver, goal, solution })
    }

    /// The solution's move after these, if they follow it and it goes on.
    pub fn next(&self, played: &[Move]) -> Option<Move> {
        self.solution.strip_prefix(played)?.first().copied()
    }

    /// Whether these moves are the whole solution.
    pub fn is_solved_by(&self, played: &[Move]) -> bool {
        !self.solution.is_empty() && self.solution == played
    }
}
