//! Stepping through one line of play: the main line or a variation, without the variations inside it.

use lautapelit_core::{AnyPosition, Move, Position};

use super::fen::Fen;
use super::fit::{Fit, Pattern};
use super::source::Source;
use super::square_names::SquareNames;
use crate::syntax::token::Kind;
use crate::syntax::word::MOST_SQUARES;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub source: Source<'a>,
    pub board: &'static SquareNames,
    /// From [`Source::plays`]. A place in the line is an index into these.
    pub plays: &'a [usize],
}

/// What comes next in a line.
pub(super) enum Advance<'a> {
    Done,
    /// The move, its place, and the place to go on from.
    Play(Move, usize, usize),
    Setup(Box<AnyPosition>, usize),
    Ambiguous(Pattern<'a>, usize),
    Stuck(usize),
}

impl<'a> Line<'a> {
    /// The move at a place, if a move stands there.
    #[inline(always)]
    pub fn pattern(&self, at: usize) -> Option<Pattern<'a>> {
        self.source.pattern(*self.plays.get(at)?, self.board)
    }

    #[inline(always)]
    pub fn advance(&self, mut at: usize, position: &AnyPosition) -> Advance<'a> {
        loop {
            let Some(pattern) = self.pattern(at) else { return self.set_up(at, position) };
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
                return Advance::Play(m, at, next);
            }
            return match pattern.fit(position) {
                Fit::One(m) => Advance::Play(m, at, at + 1),
                Fit::Several => Advance::Ambiguous(pattern, at),
                Fit::None => Advance::Stuck(at),
            };
        }
    }

    #[cold]
    fn set_up(&self, at: usize, position: &AnyPosition) -> Advance<'a> {
        let Some(&token) = self.plays.get(at) else { return Advance::Done };
        let is_set_up = self.source.syntax.tokens[token].kind == Kind::Setup;
        match is_set_up
            .then(|| Fen::parse(position.variant(), self.source.text_of(token), self.board.orientation))
        {
            Some(Ok(fen)) => Advance::Setup(Box::new(with_turn(&fen, self.pattern(at + 1))), at),
            _ => Advance::Stuck(at),
        }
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
        match (Pattern { names: &names, ..first }).fit(position) {
            Fit::One(m) => Some((m, next)),
            _ => None,
        }
    }
}

/// A position's open turn goes to the side that can play the next move.
pub(super) fn with_turn(fen: &Fen, next: Option<Pattern<'_>>) -> AnyPosition {
    let plays = |position: &AnyPosition| next.is_some_and(|next| !matches!(next.fit(position), Fit::None));
    fen.or_else.filter(|other| plays(other) && !plays(&fen.position)).unwrap_or(fen.position)
}
