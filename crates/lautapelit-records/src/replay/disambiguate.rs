//! Replaying a line to its end, which settles an ambiguous move by the moves after it.
//!
//! The search goes depth first and remembers each position that it has tried. Its steps are capped at
//! a multiple of the line's length, so the time is linear whatever the moves are.

use std::collections::{BTreeSet, HashMap};

use lautapelit_core::{AnyPosition, Move, Position};

use super::fit::Pattern;
use super::line::{Advance, Line};
use super::source::Source;
use super::stuck::Stuck;
use crate::diagnostic::{DiagnosticKind, Note, Warnings, quoted};
use crate::notation::PdnNotation;

const STEPS_PER_MOVE: usize = 256;
const MOST_SPARE_STEPS: usize = 2_000_000;
const MOST_REMEMBERED: usize = 50_000;

/// The reach of a reading that replays to the end.
const WHOLE: usize = usize::MAX;

/// What replaying has found.
pub(super) struct Reading {
    /// For each token.
    pub moves: Vec<Option<Move>>,
    /// The tokens that fit several moves to the end of their line.
    pub ambiguous: BTreeSet<usize>,
    pub warnings: Warnings,
}

impl Reading {
    pub fn new(source: Source<'_>) -> Self {
        Self {
            moves: vec![None; source.syntax.tokens.len()],
            ambiguous: BTreeSet::new(),
            warnings: Warnings::default(),
        }
    }
}

impl Line<'_> {
    /// `ply` counts the plies before the line.
    pub fn replay(
        &self,
        mut position: AnyPosition,
        mut ply: usize,
        reading: &mut Reading,
    ) -> Result<(), Stuck> {
        let (mut at, mut lookahead) = (0, None);
        loop {
            let (m, place, next) = match self.advance(at, &position) {
                Advance::Done => return Ok(()),
                Advance::Play(m, place, next) => (m, place, next),
                Advance::Setup(set_up, place) => {
                    (position, at) = (*set_up, place + 1);
                    continue;
                }
                Advance::Ambiguous(pattern, place) => {
                    let lookahead = lookahead.get_or_insert_with(|| Lookahead::new(*self));
                    (lookahead.choose(pattern, place, &position, ply + 1, reading), place, place + 1)
                }
                Advance::Stuck(place) => {
                    let gave_up = lookahead.is_some_and(|lookahead| lookahead.steps_left == 0);
                    return Err(Stuck {
                        token: self.plays[place],
                        ply: ply + 1,
                        position,
                        board: self.board,
                        gave_up,
                    });
                }
            };
            reading.moves[self.plays[place]] = Some(m);
            (position, at, ply) = (position.play_unchecked(m), next, ply + 1);
        }
    }
}

/// A place to go on from, and the position there.
type State = (usize, AnyPosition);

struct Lookahead<'a> {
    line: Line<'a>,
    steps_left: usize,
    /// The furthest place that play gets to from a state.
    reaches: HashMap<State, usize>,
}

/// A state whose play has come to an ambiguous move.
struct Branching {
    origin: State,
    /// The state after that, but for the move.
    after: State,
    /// Those not yet tried, the next one last.
    moves: Vec<Move>,
    reach: usize,
}

impl<'a> Lookahead<'a> {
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
        reading: &mut Reading,
    ) -> Move {
        let moves = pattern.candidates(position);
        let reaches: Vec<_> =
            moves.iter().map(|&m| self.reach((place + 1, position.play_unchecked(m)))).collect();
        let best = (0..moves.len()).min_by_key(|&index| std::cmp::Reverse(reaches[index])).unwrap_or(0);

        let still_fit =
            || moves.iter().zip(&reaches).filter(|(_, reach)| matches!(reach, None | Some(WHOLE)));
        if still_fit().count() > 1 && !pattern.is_full_path(moves[best]) {
            let (source, token) = (self.line.source, self.line.plays[place]);
            reading.ambiguous.insert(token);
            reading.warnings.add(|| {
                let (notation, mut message) =
                    (PdnNotation::standard(position.variant()), quoted(source.text_of(token)));
                let words = std::iter::once(" could be ").chain(std::iter::repeat(" or "));
                for (word, &m) in words.zip(still_fit().map(|(m, _)| m)).chain([("; read as ", &moves[best])])
                {
                    message.push_str(word);
                    let _ = notation.write_move(position, m, None, &mut message);
                }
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
                Some(m) => reach = self.run((top.after.0, top.after.1.play_unchecked(m)), &mut stack)?,
                None => {
                    reach = top.reach;
                    self.remember(top.origin, reach);
                    stack.pop();
                }
            }
        }
        Some(reach)
    }

    /// Plays on to the end, a failure or an ambiguous move, which it puts on the stack.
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
                // Deeper choices would cost more memory than they are worth.
                Advance::Ambiguous(..) if stack.len() == MOST_REMEMBERED => return None,
                Advance::Ambiguous(pattern, place) => {
                    let mut moves = pattern.candidates(&position);
                    self.steps_left = self.steps_left.saturating_sub(moves.len());
                    moves.reverse();
                    stack.push(Branching { origin, after: (place + 1, position), moves, reach: place });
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
