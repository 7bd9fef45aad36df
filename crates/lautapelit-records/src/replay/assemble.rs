//! Putting a record together round its main line.

use lautapelit_core::{Position, Variant};

use super::fen::Fen;
use super::line::Line;
use super::main_line::Replayed;
use super::source::Source;
use super::stuck::Stuck;
use crate::diagnostic::{DiagnosticKind, Note, Warnings, quoted};
use crate::item::OwnedItem;
use crate::record::Record;
use crate::result::GameResult;
use crate::syntax::text::is_blank;
use crate::syntax::token::Kind;
use crate::walk::{Cursor, Point};

/// The marks that have glyphs, from `$1`.
const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// Larger move numbers are typing errors.
const LAST_FIRST_NUMBER: u32 = 9_999;

impl Source<'_> {
    /// The record and its warnings, by rules that are known.
    pub fn record(self, variant: Variant) -> Result<(Record, Warnings), Note> {
        self.replay(variant).map(|replayed| replayed.assemble(self)).map_err(|failure| failure.note(self))
    }
}

impl Replayed {
    pub(super) fn assemble(mut self, source: Source<'_>) -> (Record, Warnings) {
        let mut record = Record::new(self.start);
        record.tags = source.tags();
        record.result = self.result(source, self.start.variant());
        if self.fen.is_some() {
            record.first_number =
                source.syntax.first_number.filter(|n| (1..=LAST_FIRST_NUMBER).contains(n)).unwrap_or(1);
        }
        self.note_repairs(source);

        let tokens = &source.syntax.tokens;
        // Only variations need positions, and most games have none.
        let has_branches = tokens.iter().any(|token| matches!(token.kind, Kind::Open(_) | Kind::Setup));
        let (mut cursor, mut items) = (record.cursor(), Vec::with_capacity(tokens.len()));
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let item = match token.kind {
                Kind::Move(_) => self.moves[at].map(OwnedItem::Move),
                _ => self.annotation(source, at, &cursor, items.last()),
            };
            at = match (token.kind, &item) {
                (Kind::Open(close), Some(OwnedItem::UnplayedVariation(_) | OwnedItem::Comment(_))) => {
                    close as usize + 1
                }
                _ => at + 1,
            };
            if let Some(item) = item {
                if has_branches {
                    cursor.advance(&item);
                }
                items.push(item);
            }
        }
        (Record { items, ..record }, self.warnings)
    }

    fn annotation(
        &mut self,
        source: Source<'_>,
        at: usize,
        cursor: &Cursor,
        last: Option<&OwnedItem>,
    ) -> Option<OwnedItem> {
        let (token, text) = (source.syntax.tokens[at], source.text_of(at));
        // Outside braces, the spaces that end a line are no part of what was said.
        let is_braced = source.text[..token.start()].ends_with('{');
        let text = if is_braced { text } else { text.trim_end_matches(is_blank) };
        Some(match token.kind {
            Kind::Move(_) | Kind::Junk => return None,
            Kind::Mark if matches!(last, Some(OwnedItem::Move(_))) => OwnedItem::Mark(text.into()),
            Kind::Mark => match MARKS.iter().position(|&mark| mark == text) {
                Some(index) => OwnedItem::Glyph(index as u16 + 1),
                None => OwnedItem::Comment(text.into()),
            },
            Kind::Glyph(glyph) => OwnedItem::Glyph(glyph),
            Kind::Comment => OwnedItem::Comment(text.into()),
            Kind::Title | Kind::Prose => {
                if token.kind == Kind::Prose || source.syntax.tags.is_empty() {
                    self.repaired(token.start(), || {
                        format!("\"{}\" is not a move; kept as a comment", quoted(text))
                    });
                }
                OwnedItem::Comment(text.into())
            }
            Kind::Setup if self.opening_set_up == Some(at) => return None,
            Kind::Setup => {
                let fen = Fen::parse(self.start.variant(), text).ok()?;
                self.note_crowning(&fen, token.start());
                let line = Line { source, naming: self.naming, is_main: true };
                OwnedItem::Setup(Box::new(line.with_turn(&fen, at + 1)))
            }
            Kind::Open(_) => self.variation(source, at, cursor),
            Kind::Close => OwnedItem::EndVariation,
        })
    }

    /// A variation stands in for the last move, or else follows it.
    fn variation(&mut self, source: Source<'_>, open: usize, cursor: &Cursor) -> OwnedItem {
        let line = Line { source, naming: self.naming, is_main: false };
        let mut furthest: Option<Stuck> = None;
        for (point, item) in
            [(cursor.before(), OwnedItem::StartVariation), (Some(cursor.now()), OwnedItem::StartContinuation)]
        {
            let Some(Point { position, ply, .. }) = point else { continue };
            let known_warnings = self.warnings.0.len();
            let Err(stuck) = line.replay(open + 1, position, ply, &mut self.moves, &mut self.warnings) else {
                return item;
            };
            line.forget(open + 1, &mut self.moves);
            self.warnings.0.truncate(known_warnings);
            furthest = furthest.filter(|known| known.token >= stuck.token).or(Some(stuck));
        }
        if let Some(stuck) = furthest {
            self.warnings.add(|| {
                let note = stuck.note(source);
                let message = format!("a variation does not replay, and is kept as text: {}", note.message);
                Note { kind: DiagnosticKind::UnplayedVariation, message, ..note }
            });
        }
        let text = source.text_of(open);
        if self.is_turned {
            // The game is written upright, where these squares could make other, legal moves.
            return OwnedItem::Comment(text.into());
        }
        OwnedItem::UnplayedVariation(text[1..text.len() - 1].into())
    }

    /// The tag's result, or else the one that ends the moves.
    fn result(&mut self, source: Source<'_>, variant: Variant) -> GameResult {
        let stated =
            |text: &str| GameResult::parse(text, variant).filter(|&result| result != GameResult::Unknown);
        let tagged = source.tag("Result").and_then(|(text, _)| stated(&text));
        let Some(span) = source.syntax.terminator.clone() else { return tagged.unwrap_or_default() };
        let (at, text) = (span.start, &source.text[span]);
        match (tagged, stated(text)) {
            (Some(tagged), Some(last)) if tagged != last => {
                let kept = tagged.text(variant);
                self.repaired(at, || {
                    format!("the result {} differs from the Result tag; read as {kept}", quoted(text))
                });
                tagged
            }
            (tagged, last) => tagged.or(last).unwrap_or_default(),
        }
    }

    fn note_repairs(&mut self, source: Source<'_>) {
        for tag in source.syntax.tags.iter().filter(|tag| tag.is_malformed) {
            let (name, value) = (tag.name(source.text), tag.value(source.text));
            self.repaired(tag.at, || {
                format!("the {} tag lacks a quote or bracket; read as \"{}\"", quoted(name), quoted(&value))
            });
        }
        if let Some((fen, at)) = self.fen {
            self.note_crowning(&fen, at);
        }
        if let Some(at) = source.syntax.placeholder {
            self.repaired(at, || "a dash stands in place of a move, and is skipped".into());
        }
        if self.is_turned {
            let at = source
                .syntax
                .tokens
                .iter()
                .find(|token| matches!(token.kind, Kind::Move(_)))
                .map_or(0, |token| token.start());
            self.repaired(at, || "Black starts from ranks 1 to 3; the board is read turned round".into());
        }
    }

    fn note_crowning(&mut self, fen: &Fen, at: usize) {
        if let Some(square) = fen.crowned {
            self.repaired(at, || format!("the man on {square} stands on its crowning row; read as a king"));
        }
    }

    fn repaired(&mut self, at: usize, message: impl FnOnce() -> String) {
        self.warnings.add(|| Note::new(DiagnosticKind::Repaired, at, message()));
    }
}
