//! A game as it was scanned, and what its tags say.

use std::borrow::Cow;

use super::fit::Pattern;
use super::square_names::SquareNames;
use crate::diagnostic::{DiagnosticKind, Note};
use crate::game_type::{self, Declared};
use crate::syntax::tag::RawTag;
use crate::syntax::token::{Kind, Syntax};

/// A game's text and tokens.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub text: &'a str,
    pub syntax: &'a Syntax,
}

impl<'a> Source<'a> {
    pub fn text_of(&self, token: usize) -> &'a str {
        &self.text[self.syntax.tokens[token].span()]
    }

    /// The tokens that must replay in the line that starts at `at`. Words among them are a remark in the main
    /// line, and make a variation prose.
    pub fn plays(&self, mut at: usize, skips_words: bool) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            loop {
                at += 1;
                match self.syntax.tokens.get(at - 1)?.kind {
                    Kind::Move(_) | Kind::Setup | Kind::Junk => return Some(at - 1),
                    Kind::Prose | Kind::Title if !skips_words => return Some(at - 1),
                    Kind::Close => return None,
                    Kind::Open(close) => at = close as usize + 1,
                    _ => (),
                }
            }
        })
    }

    #[inline(always)]
    pub(super) fn pattern(&self, token: usize, board: &'static SquareNames) -> Option<Pattern<'a>> {
        let Kind::Move(written) = self.syntax.tokens[token].kind else { return None };
        Some(Pattern { names: self.syntax.squares_of(written), takes: written.takes, board })
    }

    /// The value and offset of the first tag of that name, in any case.
    pub fn tag(&self, name: &str) -> Option<(Cow<'a, str>, usize)> {
        let tag = self.syntax.tags.iter().find(|tag| tag.has_name(self.text, name))?;
        Some((tag.value(self.text), tag.at))
    }

    /// The names and values of the tags.
    pub fn tags(&self) -> Vec<(String, String)> {
        let pair = |tag: &RawTag| (tag.name(self.text).into(), tag.value(self.text).into());
        self.syntax.tags.iter().map(pair).collect()
    }

    pub fn declared(&self) -> Result<Declared, Note> {
        let tags = [self.tag("GameType"), self.tag("Variant")];
        let [game_type, variant] = tags.each_ref().map(|tag| tag.as_ref().map(|(value, _)| &**value));
        let at = tags.iter().flatten().last().map_or(0, |&(_, at)| at);
        game_type::declared(game_type, variant)
            .map_err(|why| Note::new(DiagnosticKind::UnsupportedGame, at, why))
    }

    /// Whether squares go by coordinates rather than numbers, if the game names any.
    pub fn uses_coordinates(&self) -> Option<bool> {
        // The very first could be a move number without its dot.
        let in_moves = self.syntax.squares.iter().take(2).next_back().map(|square| !square.is_number());
        in_moves.or_else(|| {
            let (fen, _) = self.tag("FEN")?;
            let pieces = fen.split(':').skip(1).take(2).flat_map(|side| side.trim_start().bytes().skip(1));
            Some(pieces.map(|byte| byte.to_ascii_lowercase()).any(|byte| matches!(byte, b'a'..=b'j')))
        })
    }
}
