//! Putting a record together round its main line.

use std::fmt::Display;

use lautapelit_core::{AnyPosition, Move, Position};

use super::fen::{Fen, Form};
use super::line::{Line, Play, Stuck};
use super::main_line::MainLine;
use super::pattern::Pattern;
use crate::diagnostic::{Warnings, quoted};
use crate::item::{Abbreviation, OwnedItem};
use crate::notation::{Orientation, PdnNotation};
use crate::syntax::{Kind, Score, Syntax, is_blank};
use crate::{Diagnostic, DiagnosticKind, GameResult, Record, RecordBuilder};

/// The marks that have glyphs, from `$1`.
const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// Every token becomes an item, is one that the writer puts back, or gets a warning.
pub(super) fn assemble(syntax: &Syntax<'_>, mut line: MainLine) -> (Record, Warnings) {
    let mut record = Record::new(AnyPosition::new(line.variant));
    (record.tags, record.items) = (syntax.tags(), Vec::with_capacity(syntax.tokens.len()));
    if let Some(fen) = line.start(syntax) {
        let first_move = line.plays.iter().find(|(_, play)| !matches!(play, Play::Setup(_)));
        record.first_number = first_move.and_then(|&(token, _)| number_before(syntax, token)).unwrap_or(1);
        record.start = fen.position;
    }
    line.plays.reverse();
    let (builder, warnings) = (RecordBuilder::on(record), Warnings::default());
    let mut assembler =
        Assembler { syntax, line, builder, warnings, start: syntax.start(), next: 0, offset: 0 };
    assembler.note_repairs();
    while assembler.next < syntax.tokens.len() {
        let Some(item) = assembler.token() else { continue };
        assembler.builder.push(item);
    }
    assembler.add_result();
    (assembler.builder.record, assembler.warnings)
}

struct Assembler<'a> {
    syntax: &'a Syntax<'a>,
    /// Its plays are those to come, with the next one last. A variation puts its own on top.
    line: MainLine,
    builder: RecordBuilder,
    warnings: Warnings,
    /// The token of the set-up that gave the start.
    start: Option<usize>,
    /// The token to come.
    next: usize,
    /// After a slip, the move numbers run on by this much, which needs no second warning.
    offset: u32,
}

impl Assembler<'_> {
    #[inline(always)]
    fn token(&mut self) -> Option<OwnedItem> {
        let at = self.next;
        self.next += 1;
        match self.line.plays.pop_if(|(token, _)| *token == at) {
            Some((_, Play::Move(m))) => Some(m.into()),
            Some((_, Play::Ambiguous(moves))) => self.ambiguous(at, &moves),
            Some((_, Play::Setup(fen))) => self.set_up(at, &fen),
            None if self.line.unfinished == Some(at) => {
                Some(self.remark(at, "closes a mill, and the record ends before the removal"))
            }
            None => self.annotation(at),
        }
    }

    #[inline(always)]
    fn annotation(&mut self, at: usize) -> Option<OwnedItem> {
        Some(match self.syntax.tokens[at].kind {
            Kind::Move(_) | Kind::Number(_) => return self.number(at),
            Kind::Dash | Kind::Setup => return None,
            Kind::Mark if matches!(self.builder.record.items.last(), Some(OwnedItem::Move(..))) => {
                OwnedItem::Mark(self.words(at))
            }
            Kind::Mark => match MARKS.iter().position(|&mark| mark == self.syntax.text_of(at)) {
                Some(index) => OwnedItem::Glyph(index as u16 + 1),
                None => OwnedItem::Comment(self.words(at)),
            },
            Kind::Glyph(glyph) => OwnedItem::Glyph(glyph),
            Kind::Comment => OwnedItem::Comment(self.words(at)),
            Kind::Title if !self.syntax.tags.is_empty() => OwnedItem::Comment(self.words(at)),
            Kind::Title | Kind::Prose | Kind::Junk => self.remark(at, "is not a move"),
            Kind::Open(close) => self.variation(at, close as usize),
            Kind::Close => OwnedItem::EndVariation,
        })
    }

    /// Outside braces, the spaces that end a line are no part of what was said.
    fn words(&self, at: usize) -> Box<str> {
        let is_braced = self.syntax.text[..self.syntax.tokens[at].start()].ends_with('{');
        self.syntax.text_of(at).trim_end_matches(|c| !is_braced && is_blank(c)).into()
    }

    fn remark(&mut self, at: usize, fault: &str) -> OwnedItem {
        let text = self.words(at);
        self.repaired(
            self.syntax.tokens[at].start(),
            format!("\"{}\" {fault}; kept as a comment", quoted(&text)),
        );
        OwnedItem::Comment(text)
    }

    /// Tells a move number, which the writer puts back, from another number, which it would lose.
    #[inline(always)]
    fn number(&mut self, at: usize) -> Option<OwnedItem> {
        let due = self.builder.cursor.now.number;
        let number = number_at(self.syntax, at).filter(|&number| number != due)?;
        let (tokens, text) = (&self.syntax.tokens, self.syntax.text_of(at));
        match tokens.get(at + 1).map(|next| next.kind) {
            // It goes with its missing move, which has a warning.
            Some(Kind::Dash) => (),
            Some(Kind::Move(_)) if text.ends_with(['.', '…', ')']) => {
                if std::mem::replace(&mut self.offset, number.wrapping_sub(due)) != self.offset {
                    let message =
                        format!("\"{}\" stands before move {due}; renumbered from here", quoted(text));
                    self.repaired(tokens[at].start(), message);
                }
            }
            _ => return Some(self.remark(at, "is not the next move's number")),
        }
        None
    }

    fn ambiguous(&mut self, at: usize, moves: &[Move]) -> Option<OwnedItem> {
        let (now, notation) = (self.builder.cursor.now, PdnNotation::standard(self.line.variant));
        self.warnings.add(|| {
            let path = |m| Abbreviation { is_by_file: false, landings: now.position.path(m)[1..].into() };
            let texts =
                Vec::from_iter(moves.iter().map(|&m| notation.move_text(&now.position, m, Some(&path(m)))));
            let (written, start) = (quoted(self.syntax.text_of(at)), self.syntax.tokens[at].start());
            let message = format!("{written} could be {}; read as {}", texts.join(" or "), texts[0]);
            Diagnostic {
                ply: Some(now.ply + 1),
                ..Diagnostic::new(DiagnosticKind::AmbiguousMove, start, message)
            }
        });
        Some(OwnedItem::Move(
            moves[0],
            Some(Pattern::at(self.syntax, at, self.line.board)?.abbreviation().into()),
        ))
    }

    fn set_up(&mut self, at: usize, fen: &Fen) -> Option<OwnedItem> {
        let (text, offset) = (self.syntax.text_of(at), self.syntax.tokens[at].start());
        let is_start = self.start == Some(at);
        if matches!(fen.form, Form::Counted | Form::Sanmill)
            && !(is_start && self.syntax.tag("FEN").is_some())
        {
            let counters = text.splitn(4, ':').nth(3).unwrap_or(text);
            self.repaired(offset, format!("the set-up's counters are left out: {}", quoted(counters)));
        }
        if let Some(square) = fen.crowned {
            self.repaired(offset, format!("the man on {square} stands on its crowning row; read as a king"));
        }
        (!is_start).then(|| OwnedItem::Setup(fen.position.into()))
    }

    /// A variation stands in for the last move, or else follows it. In morris both may replay, so its number is asked first.
    fn variation(&mut self, open: usize, close: usize) -> OwnedItem {
        let (line, cursor) = (Line::new(self.syntax, self.line.board, open + 1, false), &self.builder.cursor);
        let instead = cursor.before.map(|before| (before, OwnedItem::StartVariation));
        let mut furthest: Option<Stuck> = None;
        let mut readings =
            Vec::from_iter(instead.into_iter().chain([(cursor.now, OwnedItem::StartContinuation)]));
        let first = (open..close)
            .find(|&at| matches!(self.syntax.tokens[at].kind, Kind::Number(_) | Kind::Move(_) | Kind::Setup));
        if let Some(at) = first.filter(|&at| self.syntax.tokens[at].kind == Kind::Number(cursor.now.number)) {
            let dots = self.syntax.text[self.syntax.tokens[at].start()..]
                .trim_start_matches(|c: char| c.is_ascii_digit());
            let is_reply = ["..", "…", ". ."].iter().any(|reply| dots.starts_with(reply));
            readings.sort_by_key(|(point, _)| {
                (point.number, point.starts_move()) != (cursor.now.number, !is_reply)
            });
        }
        for (point, item) in readings {
            let (plays, stuck) = line.replay(point.position, point.ply);
            let Some(stuck) = stuck else {
                self.line.plays.extend(plays.into_iter().rev());
                return item;
            };
            furthest = furthest.filter(|known| known.token >= stuck.token).or(Some(stuck));
        }
        if let Some(stuck) = furthest {
            self.warnings.add(|| {
                let error = stuck.error(self.syntax);
                let message = format!("a variation does not replay, and is kept as text: {error}");
                Diagnostic { kind: DiagnosticKind::UnplayedVariation, message, ..error }
            });
        }
        self.next = close + 1;
        let text = self.syntax.text_of(open);
        if self.line.board.orientation != PdnNotation::standard(self.line.variant).orientation {
            // The game is written on a board that lies another way, where these squares could make other, legal moves.
            return OwnedItem::Comment(text.into());
        }
        OwnedItem::UnplayedVariation(text[1..text.len() - 1].into())
    }

    /// The tag's result, or else the one that ends the moves.
    fn add_result(&mut self) {
        let (variant, record) = (self.line.variant, &mut self.builder.record);
        let tag = record.tag("Result").unwrap_or_default();
        let (tagged, tagged_score) = (GameResult::parse(tag, variant), Score::parse(tag));
        record.result = tagged.unwrap_or_default();
        let Some(span) = self.syntax.terminator.clone() else { return };
        let (at, text) = (span.start, &self.syntax.text[span]);
        let Some((score, last)) = Score::parse(text).zip(GameResult::parse(text, variant)) else { return };
        if record.result == GameResult::Unknown {
            record.result = last;
        }
        if record.result != last || score.is_graded && tagged_score != Some(score) {
            match tagged {
                Some(GameResult::Unknown) => record.put_tag("Result", text.into()),
                _ => record.items.push(OwnedItem::Comment(text.into())),
            }
        }
        if record.result != last {
            let (shown, kept) = (quoted(text), record.result.text(variant));
            self.repaired(at, format!("the result {shown} differs from the Result tag; read as {kept}"));
        }
    }

    fn note_repairs(&mut self) {
        for tag in self.syntax.tags.iter().filter(|tag| tag.is_malformed) {
            let (name, value) = (quoted(&tag.name), quoted(&tag.value));
            self.repaired(tag.at, format!("the {name} tag lacks a quote or bracket; read as \"{value}\""));
        }
        let tokens = &self.syntax.tokens;
        if let Some(dash) = tokens.iter().find(|token| token.kind == Kind::Dash) {
            self.repaired(dash.start(), "a dash stands in place of a move, and is skipped");
        }
        let repair = match self.line.board.orientation {
            _ if !self.line.is_reoriented => return,
            Orientation::Upright => "the first mover has the low numbers; they are read as English ones",
            Orientation::Turned => "Black starts from ranks 1 to 3; the board is read turned round",
            Orientation::Mirrored => "the moves have a dark a1; the board is read in mirror image",
        };
        let first_move = tokens.iter().find(|token| matches!(token.kind, Kind::Move(_)));
        self.repaired(first_move.map_or(0, |token| token.start()), repair);
    }

    fn repaired(&mut self, at: usize, message: impl Display) {
        self.warnings.add(|| Diagnostic::new(DiagnosticKind::Repaired, at, message));
    }
}

/// The number before the move at a token, unless it is so large as to be a typing error.
fn number_before(syntax: &Syntax<'_>, token: usize) -> Option<u32> {
    let before = syntax.tokens[..token].iter().rposition(|token| token.kind != Kind::Comment)?;
    number_at(syntax, before).filter(|number| (1..=9_999).contains(number))
}

/// Without its dot, a number was scanned as a move of one square.
#[inline]
fn number_at(syntax: &Syntax<'_>, token: usize) -> Option<u32> {
    match syntax.tokens[token].kind {
        Kind::Number(number) => Some(number),
        Kind::Move(written) if written.len == 1 => syntax.text_of(token).parse().ok(),
        _ => None,
    }
}
