//! A record as PDN.

use std::fmt::Write;

use lautapelit_core::{AnyPosition, Move, Position};

use super::changes::Changes;
use super::escape;
use super::header::Header;
use crate::game_type::{UNIFIED_POOL, game_type_of};
use crate::item::Item;
use crate::record::Record;

const WIDTH: usize = 79;

pub(super) fn write(record: &Record, header: &Header<'_>, out: &mut String, changes: &mut Changes) {
    for (name, value) in &header.tags {
        out.extend(["[", name, " \""]);
        escape::tag_value(value, out);
        out.push_str("\"]\n");
    }
    out.push('\n');

    let by_coordinates = game_type_of(record.variant()) == UNIFIED_POOL;
    let mut lines = Lines { out, column: 0, word: String::new() };
    let mut needs_number = true;
    for step in record.walk() {
        let (item, point) = (step.item(), step.point);
        let word = if let Item::Mark(_) = item { &mut lines.word } else { lines.next_word() };
        // Writing to a string cannot fail.
        let _ = match item {
            Item::Move(m) => {
                let _ = match point.starts_move() {
                    true => write!(word, "{}. ", point.number),
                    false if needs_number => write!(word, "{}... ", point.number),
                    false => Ok(()),
                };
                write_move(&point.position, m, by_coordinates, word)
            }
            Item::Mark(mark) => word.write_str(mark),
            Item::Glyph(glyph) => write!(word, "${glyph}"),
            Item::Comment(text) => write!(word, "{{{}}}", escape::comment(text, changes)),
            Item::Setup(position) => write!(word, "/FEN \"{position}\"/"),
            Item::StartVariation | Item::StartContinuation => word.write_char('('),
            Item::EndVariation => word.write_char(')'),
            Item::UnplayedVariation(text) => write!(word, "({})", escape::without_controls(text, changes)),
        };
        needs_number = match item {
            Item::Move(_) => false,
            Item::Mark(_) | Item::Glyph(_) | Item::Comment(_) => needs_number,
            _ => true,
        };
    }
    lines.next_word().push('*');
    lines.next_word();
    out.push('\n');
}

/// A capture goes by its ends alone, unless another has the same.
fn write_move(position: &AnyPosition, m: Move, by_coordinates: bool, out: &mut String) -> std::fmt::Result {
    let variant = position.variant();
    let (Some(_), Some(from)) = (variant.draughts(), m.from()) else {
        return write!(out, "{}", position.notate(m));
    };
    let has_twin =
        || position.legal_moves().any(|other| other != m && other.from() == m.from() && other.to() == m.to());
    let (ends, path) = ([from, m.to()], (m.captures().len() > 1 && has_twin()).then(|| position.path(m)));
    for (index, &square) in path.as_deref().unwrap_or(&ends).iter().enumerate() {
        if index > 0 {
            out.push(if m.is_capture() { 'x' } else { '-' });
        }
        if by_coordinates {
            write!(out, "{square}")
        } else {
            write!(out, "{}", variant.square_name(square))
        }?;
    }
    Ok(())
}

/// Fills lines with words. A comment is one word, so its own line ends are kept.
struct Lines<'a> {
    out: &'a mut String,
    column: usize,
    word: String,
}

impl Lines<'_> {
    /// Places the word so far, and starts another.
    fn next_word(&mut self) -> &mut String {
        let (word, is_glued) = (&self.word, self.word == ")" || self.out.ends_with('('));
        let first_line = word.split('\n').next().unwrap_or_default();
        if self.column > 0 && !is_glued && !word.is_empty() {
            let fits = self.column + 1 + first_line.chars().count() <= WIDTH;
            self.out.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.out.push_str(word);
        self.column = match word.rsplit_once('\n') {
            Some((_, last_line)) => last_line.chars().count(),
            None => self.column + word.chars().count(),
        };
        self.word.clear();
        &mut self.word
    }
}
