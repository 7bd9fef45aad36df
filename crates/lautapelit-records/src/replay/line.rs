//! Stepping through one line of play: the main line or a variation, without the variations inside it.

use lautapelit_core::{AnyPosition, Move, Position};

use super::fen::Fen;
use super::fit::{Fit, Pattern};
use super::naming::Naming;
use super::source::Source;
use crate::syntax::token::Kind;
use crate::syntax::word::{MOST_SQUARES, Written};

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub source: Source<'a>,
    pub naming: &'static Naming,
    pub is_main: bool,
}

/// What the next token that matters does to a position. Each has that token's index.
pub(super) enum Advance {
    Done,
    /// The move, its token, and the token to go on from.
    Play(Move, usize, usize),
    Setup(Box<AnyPosition>, usize),
    Fork(Written, usize),
    Stuck(usize),
}

impl<'a> Line<'a> {
    /// Forgets the moves that a failed replay noted.
    pub fn forget(&self, first: usize, moves: &mut [Option<Move>]) {
        self.own_tokens(first).for_each(|token| moves[token] = None);
    }

    pub fn length(&self, first: usize) -> usize {
        self.own_tokens(first).count()
    }

    fn own_tokens(&self, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.next_token(first), |&token| self.next_token(token + 1))
    }

    /// The first token from `at` that is no annotation.
    #[inline(always)]
    fn next_token(&self, mut at: usize) -> Option<usize> {
        loop {
            match self.source.syntax.tokens.get(at)?.kind {
                Kind::Move(_) | Kind::Setup | Kind::Junk => return Some(at),
                Kind::Prose if !self.is_main => return Some(at),
                Kind::Close => return None,
                Kind::Open(close) => at = close as usize + 1,
                _ => at += 1,
            }
        }
    }

    #[inline(always)]
    fn next_move(&self, at: usize) -> Option<(usize, Written)> {
        let token = self.next_token(at)?;
        if let Kind::Move(written) = self.source.syntax.tokens[token].kind {
            Some((token, written))
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn pattern(&self, written: Written) -> Pattern<'a> {
        Pattern { names: self.source.syntax.squares_of(written), takes: written.takes, naming: self.naming }
    }

    #[inline(always)]
    pub fn advance(&self, mut at: usize, position: &AnyPosition) -> Advance {
        loop {
            let Some(token) = self.next_token(at) else { return Advance::Done };
            let Kind::Move(written) = self.source.syntax.tokens[token].kind else {
                return self.set_up(token, position);
            };
            let (pattern, following) = (self.pattern(written), self.next_move(token + 1));
            let next_names = following.map_or(&[][..], |(_, written)| self.pattern(written).names);
            let is_draughts = position.variant().draughts().is_some();

            if let ([number], [next, ..]) = (pattern.names, next_names)
                && number.is_number()
                && if is_draughts { next_names.len() > 1 } else { !next.is_number() }
            {
                // A move number without its dot.
                at = token + 1;
                continue;
            }
            if is_draughts
                && next_names.first() == pattern.names.last()
                && let Some((m, next)) = self.jump_by_jump(token, written, position)
            {
                return Advance::Play(m, token, next);
            }
            return match pattern.fit(position) {
                Fit::One(m) => Advance::Play(m, token, token + 1),
                Fit::Several => Advance::Fork(written, token),
                Fit::None => Advance::Stuck(token),
            };
        }
    }

    #[cold]
    fn set_up(&self, token: usize, position: &AnyPosition) -> Advance {
        let is_set_up = self.source.syntax.tokens[token].kind == Kind::Setup;
        match is_set_up.then(|| Fen::parse(position.variant(), self.source.text_of(token))) {
            Some(Ok(fen)) => Advance::Setup(Box::new(self.with_turn(&fen, token + 1)), token),
            _ => Advance::Stuck(token),
        }
    }

    /// A position's open turn goes to the side that can play the next move.
    pub fn with_turn(&self, fen: &Fen, at: usize) -> AnyPosition {
        let plays = |position: &AnyPosition| {
            self.next_move(at)
                .is_some_and(|(_, written)| !matches!(self.pattern(written).fit(position), Fit::None))
        };
        fen.or_else.filter(|other| plays(other) && !plays(&fen.position)).unwrap_or(fen.position)
    }

    /// Joins moves that each start where the last ended, which no reply can.
    #[cold]
    fn jump_by_jump(&self, token: usize, first: Written, position: &AnyPosition) -> Option<(Move, usize)> {
        let (mut names, mut next) = (self.pattern(first).names.to_vec(), token + 1);
        while let Some((token, written)) = self.next_move(next).filter(|_| names.len() <= MOST_SQUARES) {
            match self.pattern(written).names {
                [from, landings @ ..] if Some(from) == names.last() && !landings.is_empty() => {
                    names.extend(landings)
                }
                _ => break,
            }
            next = token + 1;
        }
        match (Pattern { names: &names, ..self.pattern(first) }).fit(position) {
            Fit::One(m) => Some((m, next)),
            _ => None,
        }
    }
}
