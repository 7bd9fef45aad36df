//! Telling where another generator differs.

use lautapelit_core::{AnyPosition, Move, Position};
use lautapelit_play::line;
use lautapelit_search::{Difference, Disagreement};
use serde::Serialize;

use crate::failure::Failure;

/// A difference in JSON.
#[derive(Serialize)]
pub struct DifferenceReport {
    position: String,
    line: Vec<String>,
    depth: u32,
    missing: Vec<String>,
    extra: Vec<String>,
    count: Option<WrongCount>,
}

#[derive(Serialize)]
struct WrongCount {
    r#move: String,
    ours: u128,
    theirs: u128,
}

impl DifferenceReport {
    pub fn new(root: AnyPosition, difference: &Difference) -> Self {
        let position = difference.position();
        let notate = |&m: &Move| position.notate(m).to_string();
        let (missing, extra, count) = match difference.disagreement() {
            Disagreement::Moves { missing, extra, .. } => {
                (missing.iter().map(notate).collect(), extra.clone(), None)
            }
            &Disagreement::Count { m, ours, theirs, .. } => {
                (Vec::new(), Vec::new(), Some(WrongCount { r#move: notate(&m), ours, theirs }))
            }
            _ => Default::default(),
        };
        let (line, depth) = (line(root, difference.line()), difference.depth());
        Self { position: position.to_string(), line, depth, missing, extra, count }
    }
}

/// The difference as an error, with its likeliest cause.
pub fn failure(root: AnyPosition, difference: &Difference, unmerged: bool) -> Failure {
    let (position, line) = (difference.position(), line(root, difference.line()));
    let cause = match difference.disagreement() {
        Disagreement::Moves { missing, extra, .. }
            if position == root && extra.is_empty() && missing.len() == position.count_moves() =>
        {
            Some("it must print a line for each move, with the move and then its count".to_owned())
        }
        Disagreement::Moves { missing, .. }
            if missing.is_empty()
                && position.legal_moves().any(|m| position.count_orders(m) > 1)
                && !unmerged =>
        {
            Some("if it lists a capture once for each order of its victims, add --unmerged".to_owned())
        }
        &Disagreement::Count { m, .. } if position.count_orders(m) > 1 => Some(format!(
            "that capture has {} orders, and only --unmerged counts each of them",
            position.count_orders(m)
        )),
        &Disagreement::Count { m, .. } if difference.depth() > 1 => Some(format!(
            "see whether that move takes it to {}, where it counts right",
            position.play_unchecked(m)
        )),
        _ => None,
    };
    let after = if line.is_empty() { String::new() } else { format!("after {}, ", line.join(" ")) };
    let failure = Failure::input(format!("{after}{difference}"));
    cause.into_iter().fold(failure, Failure::with_help)
}
