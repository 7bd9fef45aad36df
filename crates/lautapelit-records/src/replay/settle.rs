//! Replaying a line to its end, which settles an ambiguous move by the moves after it.
//!
//! The search goes depth first and remembers each position that it has tried. Its steps are capped at
//! a multiple of the line's length, so the time is linear whatever the moves are.

use std::collections::HashMap;

use lautapelit_core::{AnyPosition, Move, Position};

use super::fit::Pattern;
use super::line::{Advance, Line};
use super::stuck::Stuck;
use crate::diagnostic::{DiagnosticKind, Note, Warnings, quoted};

const STEPS_PER_MOVE: usize = 256;
const MOST_SPARE_STEPS: usize = 2_000_000;
const MOST_REMEMBERED: usize = 50_000;

/// The reach of a reading that replays to the end.
const WHOLE: usize = usize::MAX;

impl Line<'_> {
    /// Notes each token's move in `moves`. `ply` counts the plies before the line.
    pub fn replay(
        &self,
        mut position: AnyPosition,
        mut ply: usize,
        moves: &mut [Option<Move>],
        warnings: &mut Warnings,
    ) -> Result<(), Stuck> {
        let (mut at, mut settler) = (0, None);
        loop {
            let (m, place, next) = match self.advance(at, &position) {
                Advance::Done => return Ok(()),
                Advance::Play(m, place, next) => (m, place, next),
                Advance::Setup(set_up, place) => {
                    (position, at) = (*set_up, place + 1);
                    continue;
                }
                Advance::Fork(pattern, place) => {
                    let settler = settler.get_or_insert_with(|| Settler::new(*self));
                    (settler.choose(pattern, place, &position, ply + 1, warnings), place, place + 1)
                }
                Advance::Stuck(place) => {
                    let gave_up = settler.is_some_and(|settler| settler.steps_left == 0);
                    return Err(Stuck {
                        token: self.plays[place],
                        ply: ply + 1,
                        position,
                        naming: self.naming,
                        gave_up,
                    });
                }
            };
            moves[self.plays[place]] = Some(m);
            (position, at, ply) = (position.play_unchecked(m), next, ply + 1);
        }
    }
}

/// A place to go on from, and the position there.
type State = (usize, AnyPosition);

struct Settler<'a> {
    line: Line<'a>,
    steps_left: usize,
    /// The furthest place that play gets to from a state.
    reaches: HashMap<State, usize>,
}

/// A state whose play has come to a fork.
struct Branching {
    origin: State,
    /// The state after the fork, but for the move.
    fork: State,
    /// Those not yet tried, the next one last.
    moves: Vec<Move>,
    reach: usize,
}

impl<'a> Settler<'a> {
    fn new(line: Line<'a>) -> Self {
        let moves = line.plays.len();
        Self {
            line,
            steps_left: 2 * moves + MOST_SPARE_STEPS.min(STEPS_PER_MOVE * moves),
            reaches: HashMap::new(),
        }
    }

    /// The first of the moves that let the line replay furthest.
    fn choose(
        &mut self,
        pattern: Pattern<'_>,
        place: usize,
        position: &AnyPosition,
        ply: usize,
        warnings: &mut Warnings,
    ) -> Move {
        let moves = pattern.candidates(position);
        let reaches: Vec<_> =
            moves.iter().map(|&m| self.reach((place + 1, position.play_unchecked(m)))).collect();
        let best = (0..moves.len()).min_by_key(|&index| std::cmp::Reverse(reaches[index])).unwrap_or(0);

        let still_fit =
            || moves.iter().zip(&reaches).filter(|(_, reach)| matches!(reach, None | Some(WHOLE)));
        if still_fit().count() > 1 && !pattern.is_full_path(moves[best]) {
            warnings.add(|| {
                let texts: Vec<_> = still_fit().map(|(&m, _)| position.notate(m).to_string()).collect();
                let (source, token, taken) =
                    (self.line.source, self.line.plays[place], position.notate(moves[best]));
                let message = format!(
                    "{} could be {}; read as {taken}",
                    quoted(source.text_of(token)),
                    texts.join(" or ")
                );
                Note::new(DiagnosticKind::AmbiguousMove, source.syntax.tokens[token].start(), message)
                    .at_ply(ply)
            });
        }
        moves[best]
    }

    /// `None` if the steps ran out.
    fn reach(&mut self, start: State) -> Option<usize> {
        let mut stack = Vec::new();
        let mut reach = self.run(start, &mut stack)?;
        while let Some(top) = stack.last_mut() {
            top.reach = top.reach.max(reach);
            match top.moves.pop().filter(|_| top.reach != WHOLE) {
                Some(m) => reach = self.run((top.fork.0, top.fork.1.play_unchecked(m)), &mut stack)?,
                None => {
                    reach = top.reach;
                    self.remember(top.origin, reach);
                    stack.pop();
                }
            }
        }
        Some(reach)
    }

    /// Plays on to the end, a failure or a fork, which it puts on the stack.
    fn run(&mut self, origin: State, stack: &mut Vec<Branching>) -> Option<usize> {
        if let Some(&known) = self.reaches.get(&origin) {
            return Some(known);
        }
        let (mut at, mut position) = origin;
        let reach = loop {
            self.steps_left = self.steps_left.checked_sub(1)?;
            (at, position) = match self.line.advance(at, &position) {
                Advance::Play(m, _, next) => (next, position.play_unchecked(m)),
                Advance::Setup(set_up, place) => (place + 1, *set_up),
                Advance::Done => break WHOLE,
                Advance::Stuck(place) => break place,
                // Deeper forks would cost more memory than they are worth.
                Advance::Fork(..) if stack.len() == MOST_REMEMBERED => return None,
                Advance::Fork(pattern, place) => {
                    let mut moves = pattern.candidates(&position);
                    self.steps_left = self.steps_left.saturating_sub(moves.len());
                    moves.reverse();
                    stack.push(Branching { origin, fork: (place + 1, position), moves, reach: place });
                    return Some(place);
                }
            };
        };
        self.remember(origin, reach);
        Some(reach)
    }

    fn remember(&mut self, state: State, reach: usize) {
        if self.reaches.len() < MOST_REMEMBERED {
            self.reaches.insert(state, reach);
        }
    }
}
