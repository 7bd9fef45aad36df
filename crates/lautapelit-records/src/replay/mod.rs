//! From a game's tokens to a record: choosing the rules, and finding each legal move.

mod assemble;
mod fen;
mod fit;
mod infer;
mod line;
mod naming;
mod settle;

use std::borrow::Cow;

pub(crate) use infer::Inference;
use lautapelit_core::{AnyPosition, Color, Move, Variant};

use crate::Record;
use crate::diagnostic::{DiagnosticKind, Remark, Warnings};
use crate::game_type::{self, Declared};
use crate::syntax::{Kind, Syntax};
use fen::Fen;
use line::{Line, Stuck};
use naming::Naming;

/// A game's text and tokens.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub text: &'a str,
    pub syntax: &'a Syntax,
}

/// A main line that replays.
pub(crate) struct Replayed {
    start: AnyPosition,
    /// The set-up that gave the start, and its offset.
    fen: Option<(Fen, usize)>,
    /// The token of a set-up that stands in for the `FEN` tag.
    opening_set_up: Option<usize>,
    naming: &'static Naming,
    is_turned: bool,
    /// For each token.
    moves: Vec<Option<Move>>,
    warnings: Warnings,
}

impl Replayed {
    /// Whether it took a repair that suggests other rules.
    fn is_strained(&self) -> bool {
        self.is_turned || self.fen.is_some_and(|(fen, _)| fen.crowned.is_some())
    }
}

/// Why a main line does not.
#[derive(Debug)]
enum Failure {
    Position(Remark),
    Stuck(Stuck),
}

impl Failure {
    /// How far the replay came.
    const fn progress(&self) -> usize {
        match self {
            Self::Position(_) => 0,
            Self::Stuck(stuck) => stuck.token + 1,
        }
    }

    fn remark(self, source: Source<'_>) -> Remark {
        match self {
            Self::Position(remark) => remark,
            Self::Stuck(stuck) => stuck.remark(source),
        }
    }
}

impl<'a> Source<'a> {
    fn text_of(&self, token: usize) -> &'a str {
        &self.text[self.syntax.tokens[token].span()]
    }

    fn tag(&self, name: &str) -> Option<(Cow<'a, str>, usize)> {
        self.syntax.tag(self.text, name).map(|tag| (tag.value(self.text), tag.at))
    }

    /// The names and values of the tags.
    pub fn tags(&self) -> Vec<(String, String)> {
        let name = |name: &str| match name.bytes().all(|byte| byte.is_ascii_graphic()) {
            true => name.to_owned(),
            false => name.replace(|c| !crate::syntax::is_name_character(c), "_"),
        };
        self.syntax
            .tags
            .iter()
            .map(|tag| (name(tag.name(self.text)), tag.value(self.text).into_owned()))
            .collect()
    }

    pub fn declared(&self) -> Result<Declared, Remark> {
        let (game_type, variant) = (self.tag("GameType"), self.tag("Variant"));
        game_type::declared(game_type.as_ref().map(|tag| &*tag.0), variant.as_ref().map(|tag| &*tag.0))
            .map_err(|message| {
                Remark::new(
                    DiagnosticKind::UnsupportedGame,
                    variant.or(game_type).map_or(0, |tag| tag.1),
                    message,
                )
            })
    }

    /// The record and its warnings, by rules that are known.
    pub fn record(self, variant: Variant) -> Result<(Record, Warnings), Remark> {
        self.replay(variant).map(|replayed| replayed.assemble(self)).map_err(|failure| failure.remark(self))
    }

    /// Whether squares go by coordinates rather than numbers, if the game names any.
    fn uses_coordinates(&self) -> Option<bool> {
        // The very first could be a move number without its dot.
        let in_moves = self.syntax.squares.iter().take(2).next_back().map(|square| !square.is_number());
        in_moves.or_else(|| {
            let (fen, _) = self.tag("FEN")?;
            let pieces = fen.split(':').skip(1).take(2).flat_map(|side| side.trim_start().bytes().skip(1));
            Some(pieces.map(|byte| byte.to_ascii_lowercase()).any(|byte| matches!(byte, b'a'..=b'j')))
        })
    }

    fn replay(self, variant: Variant) -> Result<Replayed, Failure> {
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
            Err(cause) => Err(Failure::Position(Remark::bad_position(at, &text, cause))),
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
