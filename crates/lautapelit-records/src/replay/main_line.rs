//! Replaying a game's main line from its start.

use std::borrow::Cow;

use lautapelit_core::{AnyPosition, Board, Color, ParseErrorKind, Position, Variant};

use super::disambiguate::Reading;
use super::fen::Fen;
use super::line::{Line, with_turn};
use super::source::Source;
use super::square_names::SquareNames;
use super::stuck::Stuck;
use crate::diagnostic::Note;
use crate::notation::Orientation::{self, Mirrored, Turned, Upright};
use crate::notation::PdnNotation;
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
    pub board: &'static SquareNames,
    /// The board does not lie as its tags would have it.
    pub is_reoriented: bool,
    pub reading: Reading,
}

impl Replayed {
    /// Whether it suggests other rules: it took a repair, or its set-up uses only the numbers of a smaller board.
    pub fn is_doubtful(&self) -> bool {
        let (variant, start) = (self.start.variant(), self.start);
        let is_small = || {
            let mut squares = Color::ALL.into_iter().flat_map(|color| start.pieces(color).iter());
            variant.board() == Board::Draughts10
                && squares.all(|square| variant.square_number(square) <= Some(32))
        };
        self.is_reoriented || self.fen.is_some_and(|(fen, _)| fen.crowned.is_some() || is_small())
    }
}

/// Why a main line does not. Most are never reported, so the words come later.
#[derive(Debug)]
pub(super) enum Failure {
    Position(ParseErrorKind),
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

    pub fn note(self, source: Source<'_>) -> Note {
        match self {
            Self::Position(cause) => {
                let (text, at, _) = source.start_text().unwrap_or_default();
                Note::bad_position(at, &text, cause)
            }
            Self::Stuck(stuck) => stuck.note(source),
        }
    }
}

impl Source<'_> {
    /// A board is only mirrored if the variant `is_named`, or any Russian game could pass for Spanish.
    pub(super) fn replay(self, variant: Variant, is_named: bool) -> Result<Replayed, Failure> {
        let has_coordinates = || self.uses_coordinates() == Some(true);
        // Thai is found with its numbers from either end.
        let is_thai = PdnNotation::standard(variant).orientation == Turned && !has_coordinates();
        let [usual, other] =
            if is_thai && !self.is_early_thai() { [Turned, Upright] } else { [Upright, Turned] };
        let first = self.replay_as(variant, usual);
        let other = match &first {
            Ok(replayed) if !is_thai || !replayed.is_doubtful() => return first,
            _ if is_thai => other,
            Err(Failure::Stuck(Stuck { ply: 1, .. })) if self.start_text().is_none() && has_coordinates() => {
                match variant.first() {
                    Color::Black => Turned,
                    Color::White if is_named && variant.board() == Board::Draughts8Mirrored => Mirrored,
                    Color::White => return first,
                }
            }
            _ => return first,
        };
        match (first, self.replay_as(variant, other)) {
            (first, Ok(second)) if first.is_err() || !second.is_doubtful() => {
                Ok(Replayed { is_reoriented: !is_thai || other == Upright, ..second })
            }
            (Err(first), Err(second)) if second.progress() > first.progress() => Err(second),
            (first, _) => first,
        }
    }

    /// Whether a game looks as we wrote Thai up to 0.1.0: in English numbers, under a `GameType` with no suffix.
    fn is_early_thai(self) -> bool {
        let end = self.syntax.terminator.clone().map(|span| &self.text[span]);
        self.tag("GameType").is_some_and(|(value, _)| value == "31")
            && self.tag("Result").is_some()
            && end == Some("*")
    }

    /// The text and offset of the `FEN` tag, or else of a set-up before the first move, with its token.
    fn start_text(&self) -> Option<(Cow<'_, str>, usize, Option<usize>)> {
        self.tag("FEN").map(|(text, at)| (text, at, None)).or_else(|| {
            let tokens = &self.syntax.tokens;
            let is_play = |kind| matches!(kind, Kind::Move(_) | Kind::Junk | Kind::Setup | Kind::Open(_));
            let first = tokens.iter().position(|token| is_play(token.kind))?;
            (tokens[first].kind == Kind::Setup)
                .then(|| (self.text_of(first).into(), tokens[first].start(), Some(first)))
        })
    }

    fn replay_as(self, variant: Variant, orientation: Orientation) -> Result<Replayed, Failure> {
        let (mut fen, mut opening_set_up) = (None, None);
        if let Some((text, at, token)) = self.start_text() {
            let parsed = Fen::parse(variant, &text, orientation).map_err(Failure::Position)?;
            (fen, opening_set_up) = (Some((parsed, at)), token);
        }
        let mut plays = Vec::with_capacity(self.syntax.tokens.len());
        plays.extend(self.plays(opening_set_up.map_or(0, |token| token + 1), true));
        let line = Line { source: self, board: SquareNames::of(variant, orientation), plays: &plays };
        let start =
            fen.map_or_else(|| AnyPosition::new(variant), |(fen, _)| with_turn(&fen, line.pattern(0)));
        let mut reading = Reading::new(self);
        let unfinished = match line.replay(start, 0, &mut reading) {
            Ok(()) => None,
            Err(stuck) if plays.last() == Some(&stuck.token) && stuck.owes_removal(self) => Some(stuck.token),
            Err(stuck) => return Err(Failure::Stuck(stuck)),
        };
        let board = line.board;
        Ok(Replayed { start, fen, opening_set_up, unfinished, board, is_reoriented: false, reading })
    }
}
