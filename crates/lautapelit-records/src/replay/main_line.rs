//! Replaying a game's main line from its start.

use std::borrow::Cow;

use lautapelit_core::{AnyPosition, Board, Color, Move, Variant};

use super::fen::Fen;
use super::line::{Line, with_turn};
use super::naming::{Naming, View};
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
    /// The token of a last move that closes a mill, where the record ends before the removal.
    pub unfinished: Option<usize>,
    pub view: View,
    /// For each token.
    pub moves: Vec<Option<Move>>,
    pub warnings: Warnings,
}

impl Replayed {
    /// Whether it took a repair that suggests other rules.
    pub(super) fn is_strained(&self) -> bool {
        self.view != View::Upright || self.fen.is_some_and(|(fen, _)| fen.crowned.is_some())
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
    /// A board is only mirrored if the variant `is_named`, or any Russian game could pass for Spanish.
    pub(super) fn replay(self, variant: Variant, is_named: bool) -> Result<Replayed, Failure> {
        let first_token = || {
            self.syntax.tokens.iter().position(|token| {
                !matches!(
                    token.kind,
                    Kind::Comment
                        | Kind::Title
                        | Kind::Prose
                        | Kind::Mark
                        | Kind::Glyph(_)
                        | Kind::Number(_)
                        | Kind::Dash
                )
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

        let plays: Vec<_> = self.plays(opening_set_up.map_or(0, |token| token + 1), true).collect();
        let attempt = |view| {
            let line = Line { source: self, naming: Naming::of(variant, view), plays: &plays };
            let start =
                fen.map_or_else(|| AnyPosition::new(variant), |(fen, _)| with_turn(&fen, line.pattern(0)));
            let (mut moves, mut warnings) = (vec![None; self.syntax.tokens.len()], Warnings::default());
            let unfinished = match line.replay(start, 0, &mut moves, &mut warnings) {
                Ok(()) => None,
                Err(stuck) if plays.last() == Some(&stuck.token) && stuck.owes_removal(self) => {
                    Some(stuck.token)
                }
                Err(stuck) => return Err(stuck),
            };
            Ok(Replayed { start, fen, opening_set_up, unfinished, view, moves, warnings })
        };
        let replayed = attempt(View::Upright).or_else(|upright: Stuck| {
            let view = match variant.first() {
                _ if upright.ply > 1 || fen.is_some() || self.uses_coordinates() != Some(true) => {
                    return Err(upright);
                }
                Color::Black => View::Turned,
                Color::White if is_named && variant.board() == Board::Draughts8Mirrored => View::Mirrored,
                Color::White => return Err(upright),
            };
            attempt(view).map_err(|other| if other.ply > 1 { other } else { upright })
        });
        replayed.map_err(Failure::Stuck)
    }
}
