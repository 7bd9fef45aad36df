//! Putting a record together round its main line.

use lautapelit_core::{Position, Variant};

use super::fen::{Fen, Form};
use super::line::{Line, with_turn};
use super::main_line::Replayed;
use super::source::Source;
use super::stuck::Stuck;
use crate::diagnostic::{DiagnosticKind, Note, Warnings, quoted};
use crate::item::OwnedItem;
use crate::notation::{Orientation, PdnNotation};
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
            let first_move = self.reading.moves.iter().position(Option::is_some);
            record.first_number = first_move.and_then(|token| number_before(source, token)).unwrap_or(1);
        }
        self.note_repairs(source);

        let (mut cursor, mut offset, mut at) = (record.cursor(), 0, 0);
        while let Some(token) = tokens.get(at) {
            let item = match (token.kind, self.reading.moves[at]) {
                (_, Some(m)) if self.reading.ambiguous.contains(&at) => Some(OwnedItem::Move(
                    m,
                    source.pattern(at, self.board).map(|pattern| pattern.abbreviation().into()),
                )),
                (_, Some(m)) => Some(m.into()),
                (Kind::Move(_) | Kind::Number(_), None) if self.unfinished != Some(at) => {
                    self.number(source, at, cursor.now().number, &mut offset)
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
        (record, self.reading.warnings)
    }

    /// Tells a move number, which the writer puts back, from another number, which it would lose. `due` is that
    /// of the move to come. After a slip the numbers run on by its `offset`, which needs no second warning.
    fn number(&mut self, source: Source<'_>, at: usize, due: u32, offset: &mut u32) -> Option<OwnedItem> {
        let number = number_at(source, at).filter(|&number| number != due)?;
        let (tokens, text) = (&source.syntax.tokens, source.text_of(at));
        match tokens.get(at + 1).map(|next| next.kind) {
            // It goes with its missing move, which has a warning.
            Some(Kind::Dash) => (),
            Some(Kind::Move(_)) if text.ends_with(['.', '…', ')']) => {
                if std::mem::replace(offset, number.wrapping_sub(due)) != *offset {
                    let message =
                        || format!("\"{}\" stands before move {due}; renumbered from here", quoted(text));
                    self.repaired(tokens[at].start(), message);
                }
            }
            _ => return Some(self.remark(tokens[at].start(), text, "is not the next move's number")),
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
            Kind::Mark if matches!(last, Some(OwnedItem::Move(..))) => OwnedItem::Mark(text.into()),
            Kind::Mark => match MARKS.iter().position(|&mark| mark == text) {
                Some(index) => OwnedItem::Glyph(index as u16 + 1),
                None => OwnedItem::Comment(text.into()),
            },
            Kind::Glyph(glyph) => OwnedItem::Glyph(glyph),
            Kind::Comment => OwnedItem::Comment(text.into()),
            Kind::Title if !source.syntax.tags.is_empty() => OwnedItem::Comment(text.into()),
            Kind::Title | Kind::Prose | Kind::Junk => self.remark(token.start(), text, "is not a move"),
            Kind::Setup => {
                let fen = Fen::parse(self.start.variant(), text, self.board.orientation).ok()?;
                if matches!(fen.form, Form::Counted | Form::Sanmill) {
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
                    source.plays(at + 1, true).next().and_then(|next| source.pattern(next, self.board));
                OwnedItem::Setup(Box::new(with_turn(&fen, next)))
            }
            Kind::Open(_) => self.variation(source, at, cursor),
            Kind::Close => OwnedItem::EndVariation,
        })
    }

    /// A variation stands in for the last move, or else follows it.
    fn variation(&mut self, source: Source<'_>, open: usize, cursor: &Cursor) -> OwnedItem {
        let plays: Vec<_> = source.plays(open + 1, false).collect();
        let line = Line { source, board: self.board, plays: &plays };
        let mut furthest: Option<Stuck> = None;
        for (point, item) in
            [(cursor.before(), OwnedItem::StartVariation), (Some(cursor.now()), OwnedItem::StartContinuation)]
        {
            let Some(Point { position, ply, .. }) = point else { continue };
            let known_warnings = self.reading.warnings.0.len();
            let Err(stuck) = line.replay(position, ply, &mut self.reading) else {
                return item;
            };
            for token in &plays {
                self.reading.moves[*token] = None;
                self.reading.ambiguous.remove(token);
            }
            self.reading.warnings.0.truncate(known_warnings);
            furthest = furthest.filter(|known| known.token >= stuck.token).or(Some(stuck));
        }
        if let Some(stuck) = furthest {
            self.reading.warnings.add(|| {
                let note = stuck.note(source);
                let message = format!("a variation does not replay, and is kept as text: {}", note.message);
                Note { kind: DiagnosticKind::UnplayedVariation, message, ..note }
            });
        }
        let text = source.text_of(open);
        if self.board.orientation != PdnNotation::standard(self.start.variant()).orientation {
            // The game is written on a board that lies another way, where these squares could make other, legal moves.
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
        if record.result != last || score.is_graded && tagged_score != Some(score) {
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
        let repair = match self.board.orientation {
            _ if !self.is_reoriented => return,
            Orientation::Upright => "the first mover has the low numbers; they are read as English ones",
            Orientation::Turned => "Black starts from ranks 1 to 3; the board is read turned round",
            Orientation::Mirrored => "the moves have a dark a1; the board is read in mirror image",
        };
        let first_move = first(|kind| matches!(kind, Kind::Move(_)));
        self.repaired(first_move.map_or(0, |token| token.start()), || repair.into());
    }

    fn note_crowning(&mut self, fen: &Fen, at: usize) {
        if let Some(square) = fen.crowned {
            self.repaired(at, || format!("the man on {square} stands on its crowning row; read as a king"));
        }
    }

    fn repaired(&mut self, at: usize, message: impl FnOnce() -> String) {
        self.reading.warnings.add(|| Note::new(DiagnosticKind::Repaired, at, message()));
    }
}

/// The number before the move at a token, unless it is so large as to be a typing error.
fn number_before(source: Source<'_>, token: usize) -> Option<u32> {
    let before = source.syntax.tokens[..token].iter().rposition(|token| token.kind != Kind::Comment)?;
    number_at(source, before).filter(|number| (1..=9_999).contains(number))
}

/// Without its dot, a number was scanned as a move of one square.
#[inline]
fn number_at(source: Source<'_>, token: usize) -> Option<u32> {
    match source.syntax.tokens[token].kind {
        Kind::Number(number) => Some(number),
        Kind::Move(written) if written.len == 1 => source.text_of(token).parse().ok(),
        _ => None,
    }
}
