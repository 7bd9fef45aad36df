//! Replaying a line to its end, which settles an ambiguous move by the moves after it.
//!
//! All its readings are played on side by side until one is left, or they have come to the same positions. The
//! steps are capped at a multiple of the line's length, so the time is linear whatever the moves are.

use std::collections::{BTreeSet, HashSet};

use lautapelit_core::{AnyPosition, Move, Position};

use super::line::{Advance, Line};
use super::source::Source;
use super::stuck::Stuck;
use crate::diagnostic::{DiagnosticKind, Note, Warnings, quoted};
use crate::item::Abbreviation;
use crate::notation::PdnNotation;

const STEPS_PER_MOVE: usize = 512;
const MOST_SPARE_STEPS: usize = 1_000_000;

/// Each a place to go on from, and the position there.
type States = HashSet<(usize, AnyPosition)>;

/// What replaying has found.
#[derive(Default)]
pub(super) struct Reading {
    /// For each token.
    pub moves: Vec<Option<Move>>,
    /// The tokens that fit several moves to the end of their line.
    pub ambiguous: BTreeSet<usize>,
    pub warnings: Warnings,
}

impl Reading {
    pub fn new(source: Source<'_>) -> Self {
        Self { moves: vec![None; source.syntax.tokens.len()], ..Self::default() }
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
        let (mut at, length) = (0, self.plays.len());
        let mut steps_left = 8 * length + MOST_SPARE_STEPS.min(STEPS_PER_MOVE * length);
        loop {
            let (m, place, next) = match self.advance(at, &position) {
                Advance::Done => return Ok(()),
                Advance::Play(m, place, next) => (m, place, next),
                Advance::Setup(set_up, place) => {
                    (position, at) = (*set_up, place + 1);
                    continue;
                }
                Advance::Ambiguous(pattern, place) => {
                    let moves =
                        self.furthest(pattern.candidates(&position), place, &position, &mut steps_left);
                    if moves.len() > 1 && !pattern.is_full_path(moves[0]) {
                        reading.ambiguous.insert(self.plays[place]);
                        reading.warnings.add(|| self.ambiguity(&moves, place, &position).at_ply(ply + 1));
                    }
                    (moves[0], place, place + 1)
                }
                Advance::Stuck(place) => {
                    let (token, gave_up) = (self.plays[place], steps_left == 0);
                    return Err(Stuck { token, ply: ply + 1, position, board: self.board, gave_up });
                }
            };
            reading.moves[self.plays[place]] = Some(m);
            (position, at, ply) = (position.play_unchecked(m), next, ply + 1);
        }
    }

    /// Those of the moves at a place that let the line replay furthest, as far as the steps last.
    #[cold]
    fn furthest(
        &self,
        moves: Vec<Move>,
        place: usize,
        from: &AnyPosition,
        steps_left: &mut usize,
    ) -> Vec<Move> {
        let start = |m| (m, States::from([(place + 1, from.play_unchecked(m))]));
        let mut readings: Vec<_> = moves.into_iter().map(start).collect();
        for at in place + 1..self.plays.len() {
            if readings.iter().all(|(_, states)| *states == readings[0].1) {
                break;
            }
            let next = readings.iter().map(|(m, states)| Some((*m, self.step(at, states, steps_left)?)));
            let Some(mut next) = next.collect::<Option<Vec<_>>>() else { break };
            next.retain(|(_, states)| !states.is_empty());
            if next.is_empty() {
                break;
            }
            readings = next;
        }
        readings.into_iter().map(|(m, _)| m).collect()
    }

    /// Where the states come to past a place, or `None` if the steps run out.
    fn step(&self, at: usize, states: &States, steps_left: &mut usize) -> Option<States> {
        let mut next = States::new();
        for &(place, position) in states {
            let (known, after) = (next.len(), |place, m| (place, position.play_unchecked(m)));
            match (place <= at).then(|| self.advance(place, &position)) {
                None | Some(Advance::Done) => next.extend([(place, position)]),
                Some(Advance::Play(m, _, place)) => next.extend([after(place, m)]),
                Some(Advance::Setup(set_up, place)) => next.extend([(place + 1, *set_up)]),
                Some(Advance::Ambiguous(pattern, place)) => {
                    next.extend(pattern.candidates(&position).into_iter().map(|m| after(place + 1, m)));
                }
                Some(Advance::Stuck(_)) => (),
            }
            *steps_left = steps_left.checked_sub(1)?.saturating_sub(next.len() - known);
        }
        Some(next)
    }

    fn ambiguity(&self, moves: &[Move], place: usize, position: &AnyPosition) -> Note {
        let (source, token) = (self.source, self.plays[place]);
        let notation = PdnNotation::standard(position.variant());
        let path = |m| Abbreviation { is_by_file: false, landings: position.path(m)[1..].into() };
        let texts: Vec<_> = moves.iter().map(|&m| notation.move_text(position, m, Some(&path(m)))).collect();
        let (written, all) = (quoted(source.text_of(token)), texts.join(" or "));
        let message = format!("{written} could be {all}; read as {}", texts[0]);
        Note::new(DiagnosticKind::AmbiguousMove, source.syntax.tokens[token].start(), message)
    }
}
