//! Putting a record together round its main line.

use lautapelit_core::{Position, Variant};

use super::fen::{Fen, Form};
use super::line::{Line, with_turn};
use super::main_line::Replayed;
use super::naming::{Naming, View};
use super::numbering::{Numbering, Verdict, number_before};
use super::source::Source;
use super::stuck::Stuck;
use crate::diagnostic::{DiagnosticKind, Note, Warnings, quoted};
use crate::item::OwnedItem;
use crate::record::Record;
use crate::result::GameResult;
use crate::syntax::score::Score;
use crate::syntax::text::is_blank;
use crate::syntax::token::Kind;
use crate::walk::{Cursor, Point};

/// The marks that have glyphs, from `$1`.
const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Source<'_> {
    /// The record and its warnings, by rules that are known.
    pub fn record(self, variant: Variant) -> Result<(Record, Warnings), Note> {
        self.replay(variant, true)
            .map(|replayed| replayed.assemble(self))
            .map_err(|failure| failure.note(self))
    }
}

impl Replayed {
    /// Every token becomes an item, is one that the writer puts back, or gets a warning.
    pub(super) fn assemble(mut self, source: Source<'_>) -> (Record, Warnings) {
        let (mut record, tokens) = (Record::new(self.start), &source.syntax.tokens);
        record.tags = source.tags();
        record.items.reserve(tokens.len());
        if self.fen.is_some() {
            let first_move = self.moves.iter().position(Option::is_some);
            record.first_number = first_move.and_then(|token| number_before(source, token)).unwrap_or(1);
        }
        self.note_repairs(source);

        let (mut cursor, mut numbering, mut at) = (record.cursor(), Numbering::default(), 0);
        while let Some(token) = tokens.get(at) {
            let item = match (token.kind, self.moves[at]) {
                (_, Some(m)) => Some(OwnedItem::Move(m)),
                (Kind::Move(_) | Kind::Number(_), None) if self.unfinished != Some(at) => {
                    self.number(source, at, &mut numbering, cursor.now().number)
                }
                _ => self.annotation(source, at, &cursor, record.items.last()),
            };
            at = match (token.kind, &item) {
                (Kind::Open(close), Some(OwnedItem::UnplayedVariation(_) | OwnedItem::Comment(_))) => {
                    close as usize + 1
                }
                _ => at + 1,
            };
            if let Some(item) = item {
                cursor.advance(&item);
                record.items.push(item);
            }
        }
        self.add_result(source, &mut record);
        (record, self.warnings)
    }

    fn number(
        &mut self,
        source: Source<'_>,
        at: usize,
        numbering: &mut Numbering,
        due: u32,
    ) -> Option<OwnedItem> {
        let (start, text) = (source.syntax.tokens[at].start(), || source.text_of(at));
        match numbering.judge(source, at, due) {
            Verdict::Expected => (),
            Verdict::Slip => {
                self.repaired(start, || {
                    format!("\"{}\" stands before move {due}; renumbered from here", quoted(text()))
                });
            }
            Verdict::Stray => return Some(self.remark(start, text(), "is not the next move's number")),
        }
        None
    }

    fn remark(&mut self, at: usize, text: &str, fault: &str) -> OwnedItem {
        self.repaired(at, || format!("\"{}\" {fault}; kept as a comment", quoted(text)));
        OwnedItem::Comment(text.into())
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
            Kind::Move(_) => {
                self.remark(token.start(), text, "closes a mill, and the record ends before the removal")
            }
            Kind::Number(_) | Kind::Dash => return None,
            Kind::Mark if matches!(last, Some(OwnedItem::Move(_))) => OwnedItem::Mark(text.into()),
            Kind::Mark => match MARKS.iter().position(|&mark| mark == text) {
                Some(index) => OwnedItem::Glyph(index as u16 + 1),
                None => OwnedItem::Comment(text.into()),
            },
            Kind::Glyph(glyph) => OwnedItem::Glyph(glyph),
            Kind::Comment => OwnedItem::Comment(text.into()),
            Kind::Title if !source.syntax.tags.is_empty() => OwnedItem::Comment(text.into()),
            Kind::Title | Kind::Prose | Kind::Junk => self.remark(token.start(), text, "is not a move"),
            Kind::Setup => {
                let fen = Fen::parse(self.start.variant(), text).ok()?;
                if fen.form != Form::Plain {
                    let counters = text.splitn(4, ':').nth(3).unwrap_or(text);
                    self.repaired(token.start(), || {
                        format!("the set-up's counters are left out: {}", quoted(counters))
                    });
                }
                if self.opening_set_up == Some(at) {
                    return None;
                }
                self.note_crowning(&fen, token.start());
                let next =
                    source.plays(at + 1, true).next().and_then(|next| source.pattern(next, self.naming()));
                OwnedItem::Setup(Box::new(with_turn(&fen, next)))
            }
            Kind::Open(_) => self.variation(source, at, cursor),
            Kind::Close => OwnedItem::EndVariation,
        })
    }

    fn naming(&self) -> &'static Naming {
        Naming::of(self.start.variant(), self.view)
    }

    /// A variation stands in for the last move, or else follows it.
    fn variation(&mut self, source: Source<'_>, open: usize, cursor: &Cursor) -> OwnedItem {
        let plays: Vec<_> = source.plays(open + 1, false).collect();
        let line = Line { source, naming: self.naming(), plays: &plays };
        let mut furthest: Option<Stuck> = None;
        for (point, item) in
            [(cursor.before(), OwnedItem::StartVariation), (Some(cursor.now()), OwnedItem::StartContinuation)]
        {
            let Some(Point { position, ply, .. }) = point else { continue };
            let known_warnings = self.warnings.0.len();
            let Err(stuck) = line.replay(position, ply, &mut self.moves, &mut self.warnings) else {
                return item;
            };
            plays.iter().for_each(|&token| self.moves[token] = None);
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
        if self.view != View::Upright {
            // The game is written upright, where these squares could make other, legal moves.
            return OwnedItem::Comment(text.into());
        }
        OwnedItem::UnplayedVariation(text[1..text.len() - 1].into())
    }

    /// The tag's result, or else the one that ends the moves.
    fn add_result(&mut self, source: Source<'_>, record: &mut Record) {
        let variant = self.start.variant();
        let tag = record.tag("Result").unwrap_or_default();
        let (tagged, tagged_score) = (GameResult::parse(tag, variant), Score::parse(tag));
        record.result = tagged.unwrap_or_default();
        let Some(span) = source.syntax.terminator.clone() else { return };
        let (at, text) = (span.start, &source.text[span]);
        let Some((score, last)) = Score::parse(text).zip(GameResult::parse(text, variant)) else { return };
        if record.result == GameResult::Unknown {
            record.result = last;
        } else if record.result != last {
            let kept = record.result.text(variant);
            self.repaired(at, || {
                format!("the result {} differs from the Result tag; read as {kept}", quoted(text))
            });
        }
        if score.is_graded && tagged_score != Some(score) {
            match tagged {
                Some(GameResult::Unknown) => record.put_tag("Result", text.into()),
                _ => record.items.push(OwnedItem::Comment(text.into())),
            }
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
        let first =
            |is_wanted: fn(Kind) -> bool| source.syntax.tokens.iter().find(|token| is_wanted(token.kind));
        if let Some(dash) = first(|kind| kind == Kind::Dash) {
            self.repaired(dash.start(), || "a dash stands in place of a move, and is skipped".into());
        }
        let view = match self.view {
            View::Upright => return,
            View::Turned => "Black starts from ranks 1 to 3; the board is read turned round",
            View::Mirrored => "the moves have a dark a1; the board is read in mirror image",
        };
        self.repaired(first(|kind| matches!(kind, Kind::Move(_))).map_or(0, |token| token.start()), || {
            view.into()
        });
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
