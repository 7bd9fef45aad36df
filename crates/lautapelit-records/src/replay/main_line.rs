//! Replaying a game's main line from its start.

use std::borrow::Cow;

use lautapelit_core::{AnyPosition, Color, Move, Variant};

use super::fen::Fen;
use super::line::Line;
use super::naming::Naming;
use super::source::Source;
use super::stuck::Stuck;
use crate::diagnostic::{Note, Warnings};
use crate::syntax::token::Kind;

/// A main line that replays.
pub(super) struct Replayed {
    pub start: AnyPosition,
    /// The set-up that gave the start, and its offset.
    pub fen: Option<(Fen, usize)>,
    /// The token of a set-up that stands in for the `FEN` tag.
    pub opening_set_up: Option<usize>,
    pub naming: &'static Naming,
    pub is_turned: bool,
    /// For each token.
    pub moves: Vec<Option<Move>>,
    pub warnings: Warnings,
}

impl Replayed {
    /// Whether it took a repair that suggests other rules.
    pub(super) fn is_strained(&self) -> bool {
        self.is_turned || self.fen.is_some_and(|(fen, _)| fen.crowned.is_some())
    }
}

/// Why a main line does not.
#[derive(Debug)]
pub(super) enum Failure {
    Position(Note),
    Stuck(Stuck),
}

impl Failure {
    /// How far the replay came.
    pub const fn progress(&self) -> usize {
        match self {
            Self::Position(_) => 0,
            Self::Stuck(stuck) => stuck.token + 1,
        }
    }

    pub(super) fn note(self, source: Source<'_>) -> Note {
        match self {
            Self::Position(note) => note,
            Self::Stuck(stuck) => stuck.note(source),
        }
    }
}

impl Source<'_> {
    pub(super) fn replay(self, variant: Variant) -> Result<Replayed, Failure> {
        let first_token = || {
            self.syntax.tokens.iter().position(|token| {
                !matches!(token.kind, Kind::Comment | Kind::Title | Kind::Prose | Kind::Mark | Kind::Glyph(_))
            })
        };
        let tag = self.tag("FEN");
        let opening_set_up =
            first_token().filter(|&token| tag.is_none() && self.syntax.tokens[token].kind == Kind::Setup);
        let text = tag
            .or(opening_set_up.map(|token| (self.text_of(token).into(), self.syntax.tokens[token].start())));
        let parse = |(text, at): (Cow<'_, str>, usize)| match Fen::parse(variant, &text) {
            Ok(fen) => Ok((fen, at)),
            Err(cause) => Err(Failure::Position(Note::bad_position(at, &text, cause))),
        };
        let fen = text.map(parse).transpose()?;

        let attempt = |is_turned| {
            let naming = Naming::of(variant, is_turned);
            let line = Line { source: self, naming, is_main: true };
            let first = opening_set_up.map_or(0, |token| token + 1);
            let start = fen.map_or_else(|| AnyPosition::new(variant), |(fen, _)| line.with_turn(&fen, first));
            let (mut moves, mut warnings) = (vec![None; self.syntax.tokens.len()], Warnings::default());
            line.replay(first, start, 0, &mut moves, &mut warnings)?;
            Ok(Replayed { start, fen, opening_set_up, naming, is_turned, moves, warnings })
        };
        let may_be_turned =
            || variant.first() == Color::Black && fen.is_none() && self.uses_coordinates() == Some(true);
        let replayed = attempt(false).or_else(|upright: Stuck| match upright.ply {
            1 if may_be_turned() => {
                attempt(true).map_err(|turned| if turned.ply > 1 { turned } else { upright })
            }
            _ => Err(upright),
        });
        replayed.map_err(Failure::Stuck)
    }
}
