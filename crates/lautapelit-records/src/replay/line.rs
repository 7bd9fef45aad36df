//! Replaying one line of play: the main line or a variation, without the variations inside it.
//!
//! A move that fits several is settled by the moves after it. All its readings are played on side by side until one is
//! left, or they have come to the same positions. The steps are capped at a multiple of the line's length, so the time is
//! linear whatever the moves are.

use std::collections::HashSet;

use lautapelit_core::{AnyPosition, Move, Position};

use super::fen::Fen;
use super::pattern::{Pattern, SquareNames};
use crate::syntax::{Kind, MOST_SQUARES, Syntax, unescaped};

const STEPS_PER_MOVE: usize = 512;
const MOST_SPARE_STEPS: usize = 1_000_000;

/// What a token stands for.
pub(super) enum Play {
    Move(Move),
    /// The moves that fit equally well, of which the first is played. With none, the line is stuck.
    Ambiguous(Vec<Move>),
    Setup(Box<Fen>),
}

/// Where a line stops replaying. Most are never reported, so the words come later.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stuck {
    pub token: usize,
    pub ply: usize,
    pub position: AnyPosition,
    pub board: &'static SquareNames,
    /// Not every reading of the ambiguous moves before it was tried.
    pub gave_up: bool,
}

/// Each a place to go on from, and the position there.
type States = HashSet<(usize, AnyPosition)>;

pub(super) struct Line<'a> {
    syntax: &'a Syntax<'a>,
    board: &'static SquareNames,
    /// The tokens that must replay. A place in the line is an index into these.
    pub tokens: Vec<usize>,
}

impl<'a> Line<'a> {
    /// The line that starts at a token. Words in it are a remark in the main line, and make a variation prose.
    pub fn new(
        syntax: &'a Syntax<'a>,
        board: &'static SquareNames,
        mut at: usize,
        skips_words: bool,
    ) -> Self {
        let mut tokens = Vec::with_capacity(if at == 0 { syntax.tokens.len() } else { 0 });
        while let Some(token) = syntax.tokens.get(at) {
            match token.kind {
                Kind::Move(_) | Kind::Setup | Kind::Junk => tokens.push(at),
                Kind::Prose | Kind::Title if !skips_words => tokens.push(at),
                Kind::Open(close) => at = close as usize,
                Kind::Close => break,
                _ => (),
            }
            at += 1;
        }
        Self { syntax, board, tokens }
    }

    /// What the tokens stand for, as far as the line replays. `ply` counts the plies before it.
    pub fn replay(&self, mut position: AnyPosition, mut ply: usize) -> (Vec<(usize, Play)>, Option<Stuck>) {
        let (mut at, length) = (0, self.tokens.len());
        let mut steps_left = 8 * length + MOST_SPARE_STEPS.min(STEPS_PER_MOVE * length);
        let mut plays = Vec::with_capacity(length);
        while at < length {
            let (place, mut play, next) = self.advance(at, &position);
            if let Play::Ambiguous(moves) = &play {
                play = self.settle(moves, place, &position, &mut steps_left);
            }
            let token = self.tokens[place];
            (position, ply) = match &play {
                Play::Move(m) => (position.play_unchecked(*m), ply + 1),
                Play::Ambiguous(moves) if moves.is_empty() => {
                    let gave_up = steps_left == 0;
                    return (
                        plays,
                        Some(Stuck { token, ply: ply + 1, position, board: self.board, gave_up }),
                    );
                }
                Play::Ambiguous(moves) => (position.play_unchecked(moves[0]), ply + 1),
                Play::Setup(fen) => (fen.position, ply),
            };
            plays.push((token, play));
            at = next;
        }
        (plays, None)
    }

    /// The move at a place, if a move stands there.
    #[inline(always)]
    pub fn pattern(&self, at: usize) -> Option<Pattern<'a>> {
        Pattern::at(self.syntax, *self.tokens.get(at)?, self.board)
    }

    /// The next play from a place on: its own place, what it is, and the place to go on from.
    #[inline(always)]
    fn advance(&self, mut at: usize, position: &AnyPosition) -> (usize, Play, usize) {
        loop {
            let Some(pattern) = self.pattern(at) else {
                return (
                    at,
                    self.set_up(at, position).map_or(Play::Ambiguous(Vec::new()), Play::Setup),
                    at + 1,
                );
            };
            let next_names = self.pattern(at + 1).map_or(&[][..], |next| next.names);
            let is_draughts = position.variant().draughts().is_some();

            if let ([number], [next, ..]) = (pattern.names, next_names)
                && number.is_number()
                && if is_draughts { next_names.len() > 1 } else { !next.is_number() }
            {
                // A move number without its dot.
                at += 1;
                continue;
            }
            if is_draughts
                && next_names.first() == pattern.names.last()
                && let Some((m, next)) = self.jump_by_jump(at, pattern, position)
            {
                return (at, Play::Move(m), next);
            }
            let play = pattern.only(position).map(Play::Move);
            return (at, play.unwrap_or_else(|| Play::Ambiguous(pattern.candidates(position))), at + 1);
        }
    }

    /// A turn that a set-up leaves open goes to the side that can play the next move.
    #[cold]
    fn set_up(&self, at: usize, position: &AnyPosition) -> Option<Box<Fen>> {
        let token = Some(self.tokens[at]).filter(|&token| self.syntax.tokens[token].kind == Kind::Setup)?;
        let fen =
            Fen::parse(position.variant(), &unescaped(self.syntax.text_of(token)), self.board.orientation)
                .ok()?;
        let plays =
            |position: &_| self.pattern(at + 1).is_some_and(|next| !next.candidates(position).is_empty());
        let other = fen.or_else.filter(|other| plays(other) && !plays(&fen.position));
        Some(Box::new(Fen { position: other.unwrap_or(fen.position), ..fen }))
    }

    /// Joins moves that each start where the last ended, which no reply can.
    #[cold]
    fn jump_by_jump(&self, at: usize, first: Pattern<'_>, position: &AnyPosition) -> Option<(Move, usize)> {
        let (mut names, mut next) = (first.names.to_vec(), at + 1);
        while let Some([from, landings @ ..]) = self.pattern(next).map(|jump| jump.names)
            && Some(from) == names.last()
            && !landings.is_empty()
            && names.len() <= MOST_SQUARES
        {
            names.extend(landings);
            next += 1;
        }
        Some((Pattern { names: &names, ..first }.only(position)?, next))
    }

    /// Keeps those of the moves at a place that let the line replay furthest, as far as the steps last.
    #[cold]
    fn settle(&self, moves: &[Move], place: usize, from: &AnyPosition, steps_left: &mut usize) -> Play {
        let start = |&m| (m, States::from([(place + 1, from.play_unchecked(m))]));
        let mut readings: Vec<_> = moves.iter().map(start).collect();
        for at in place + 1..self.tokens.len() {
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
        let moves: Vec<_> = readings.into_iter().map(|(m, _)| m).collect();
        let is_sure =
            |&&m: &&Move| moves.len() == 1 || self.pattern(place).is_some_and(|text| text.is_full_path(m));
        moves.first().filter(is_sure).copied().map_or(Play::Ambiguous(moves), Play::Move)
    }

    /// Where the states come to past a place, or `None` if the steps run out.
    fn step(&self, at: usize, states: &States, steps_left: &mut usize) -> Option<States> {
        let mut next = States::new();
        for &(place, position) in states {
            let (known, after) = (next.len(), |place, m| (place, position.play_unchecked(m)));
            match (place <= at).then(|| self.advance(place, &position)) {
                None => next.extend([(place, position)]),
                Some((_, Play::Move(m), place)) => next.extend([after(place, m)]),
                Some((_, Play::Ambiguous(moves), place)) => {
                    next.extend(moves.iter().map(|&m| after(place, m)))
                }
                Some((_, Play::Setup(fen), place)) => next.extend([(place, fen.position)]),
            }
            *steps_left = steps_left.checked_sub(1)?.saturating_sub(next.len() - known);
        }
        Some(next)
    }
}
