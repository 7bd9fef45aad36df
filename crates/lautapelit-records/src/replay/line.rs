//! Replaying one line of play: the main line or a variation, without the variations inside it.

use lautapelit_core::{AnyPosition, Move, Position};

use super::Source;
use super::fen::Fen;
use super::fit::{Fit, Pattern};
use super::naming::Naming;
use super::settle::Settler;
use crate::diagnostic::{DiagnosticKind, Remark, Warnings, quoted};
use crate::syntax::{Kind, MOST_SQUARES, Written};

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

/// Where a line stops replaying. Most are never reported, so the words come later.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stuck {
    pub token: usize,
    pub ply: usize,
    position: AnyPosition,
    naming: &'static Naming,
    /// Not every reading of the ambiguous moves before it was tried.
    gave_up: bool,
}

impl<'a> Line<'a> {
    /// Notes each token's move in `moves`. `ply` counts the plies before the line.
    pub fn replay(
        &self,
        first: usize,
        mut position: AnyPosition,
        mut ply: usize,
        moves: &mut [Option<Move>],
        warnings: &mut Warnings,
    ) -> Result<(), Stuck> {
        let (mut at, mut settler) = (first, None);
        loop {
            let (m, token, next) = match self.advance(at, &position) {
                Advance::Done => return Ok(()),
                Advance::Play(m, token, next) => (m, token, next),
                Advance::Setup(set_up, token) => {
                    (position, at) = (*set_up, token + 1);
                    continue;
                }
                Advance::Fork(written, token) => {
                    let settler = settler.get_or_insert_with(|| Settler::new(*self, self.length(first)));
                    (settler.choose(written, token, &position, ply + 1, warnings), token, token + 1)
                }
                Advance::Stuck(token) => {
                    let gave_up = settler.is_some_and(|settler| settler.gave_up());
                    return Err(Stuck { token, ply: ply + 1, position, naming: self.naming, gave_up });
                }
            };
            moves[token] = Some(m);
            (position, at, ply) = (position.play_unchecked(m), next, ply + 1);
        }
    }

    /// Forgets the moves that a failed replay noted.
    pub fn forget(&self, first: usize, moves: &mut [Option<Move>]) {
        self.own_tokens(first).for_each(|token| moves[token] = None);
    }

    fn length(&self, first: usize) -> usize {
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

impl Stuck {
    pub fn remark(&self, source: Source<'_>) -> Remark {
        let (token, text) = (source.syntax.tokens[self.token], source.text_of(self.token));
        let set_up_fault = || Fen::parse(self.position.variant(), text).err();
        let mut remark = if let Kind::Move(written) = token.kind {
            let pattern = Pattern {
                names: source.syntax.squares_of(written),
                takes: written.takes,
                naming: self.naming,
            };
            let rule = pattern.rule_broken(&self.position);
            let words = rule.as_ref().map_or_else(|&words| words.to_owned(), ToString::to_string);
            Remark::new(
                DiagnosticKind::IllegalMove,
                token.start(),
                format_args!("{} is illegal: {words}", quoted(text)),
            )
            .refusing(text, rule.ok())
        } else if token.kind == Kind::Setup
            && let Some(cause) = set_up_fault()
        {
            Remark::bad_position(token.start(), text, cause)
        } else {
            Remark::new(
                DiagnosticKind::Syntax,
                token.start(),
                format_args!("\"{}\" is not a move", quoted(text)),
            )
            .refusing(text, None)
        };
        if self.gave_up {
            remark.message.push_str("; the moves before it were too ambiguous to try every reading");
        }
        remark.at_ply(self.ply)
    }
}
