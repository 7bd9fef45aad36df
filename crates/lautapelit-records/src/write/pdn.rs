//! A record as PDN.

use std::borrow::Cow;
use std::fmt::Write;

use super::escape::{self, Changes};
use super::header::Header;
use crate::item::OwnedItem;
use crate::syntax::{Kind, Token, scan_whole};
use crate::{Item, Record};

const WIDTH: usize = 79;

pub(super) fn write(record: &Record, header: &Header<'_>, changes: &mut Changes) -> String {
    let mut out = String::with_capacity(32 * header.tags.len() + 8 * record.items.len());
    for (name, value) in &header.tags {
        out.extend(["[", name, " \""]);
        escape::tag_value(value, &mut out);
        out.push_str("\"]\n");
    }
    out.push('\n');

    let mut lines = Lines { out, column: 0, word: String::new() };
    let mut needs_number = true;
    for step in record.cursor().walk(&grammatical(&record.items)) {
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
                header.notation.write_move(&point.position, m, step.abbreviation(), word)
            }
            Item::Mark(mark) => word.write_str(mark),
            Item::Glyph(glyph) => write!(word, "${glyph}"),
            Item::Comment(text) => write!(word, "{{{}}}", escape::comment(text, changes)),
            Item::Setup(position) => write!(word, "/FEN \"{}\"/", header.notation.position(position)),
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
    lines.out + "\n"
}

/// In the grammar a variation is never empty, and never prose. The one is left out, and the other becomes a comment.
fn grammatical(items: &[OwnedItem]) -> Cow<'_, [OwnedItem]> {
    use OwnedItem::{Comment, EndVariation, StartContinuation, StartVariation, UnplayedVariation};
    if !items.iter().any(|item| matches!(item, EndVariation | UnplayedVariation(_))) {
        return items.into();
    }
    let mut kept = Vec::with_capacity(items.len());
    for item in items {
        match item {
            EndVariation if matches!(kept.last(), Some(StartVariation | StartContinuation)) => _ = kept.pop(),
            UnplayedVariation(text) if !is_play(&format!("({text})")) => {
                kept.push(Comment(format!("({text})").into()))
            }
            _ => kept.push(item.clone()),
        }
    }
    kept.into()
}

/// Whether a variation that does not replay still holds nothing but moves and their annotations.
fn is_play(variation: &str) -> bool {
    let tokens = scan_whole(variation).tokens;
    let fits = |(at, token): (usize, &Token)| match token.kind {
        Kind::Title | Kind::Prose | Kind::Junk | Kind::Dash => false,
        Kind::Move(_) => !variation[token.span()].bytes().all(|byte| byte.is_ascii_digit()),
        Kind::Number(_) => tokens.get(at + 1).is_some_and(|next| next.kind != Kind::Close),
        Kind::Open(close) => close as usize > at + 1,
        _ => true,
    };
    tokens.iter().enumerate().all(fits)
}

/// Fills lines with words. A comment is one word, so its own line ends are kept.
struct Lines {
    out: String,
    column: usize,
    word: String,
}

impl Lines {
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
