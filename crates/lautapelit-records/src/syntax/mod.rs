//! Cutting text into games, and a game into tags and tokens. Nothing here knows the rules.

mod boundary;
mod scanner;
mod score;
mod tag;
mod text;
mod trailer;
mod word;

use std::ops::Range;

pub(crate) use self::boundary::{GameFinder, looks_unclosed, swallows_game};
pub(crate) use self::scanner::{scan, scan_whole};
pub(crate) use self::score::Score;
pub(crate) use self::tag::{Tag, is_name_character, unescaped};
pub(crate) use self::text::{Text, blank_prefix, is_blank, plain};
pub(crate) use self::word::{MOST_SQUARES, Name, Written};
use crate::limits::{Limit, MAX_GAME_BYTES};

/// One game's text and tokens. Offsets count from the start of that text.
#[derive(Debug, Default)]
pub(crate) struct Syntax<'a> {
    pub text: &'a str,
    pub tags: Vec<Tag<'a>>,
    pub tokens: Vec<Token>,
    /// The squares of all its moves.
    pub squares: Vec<Name>,
    /// The result or `*` that ends it.
    pub terminator: Option<Range<usize>>,
    pub fault: Option<(Fault, usize)>,
}

impl<'a> Syntax<'a> {
    pub fn text_of(&self, token: usize) -> &'a str {
        &self.text[self.tokens[token].span()]
    }

    pub fn squares_of(&self, written: Written) -> &[Name] {
        &self.squares[written.first as usize..][..usize::from(written.len)]
    }

    /// The first tag of that name, in any case.
    pub fn tag(&self, name: &str) -> Option<&Tag<'a>> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// The names and values of the tags.
    pub fn tags(&self) -> Vec<(String, String)> {
        self.tags.iter().map(|tag| (tag.name.to_string(), tag.value.to_string())).collect()
    }

    /// The token of the set-up that gives the start: the `FEN` tag, or else one before the first move.
    pub fn start(&self) -> Option<usize> {
        let is_play = |kind| matches!(kind, Kind::Move(_) | Kind::Junk | Kind::Setup | Kind::Open(_));
        let first = self.tokens.iter().position(|token| is_play(token.kind));
        first.filter(|&first| self.tokens[first].kind == Kind::Setup)
    }

    /// Whether squares go by coordinates rather than numbers, if the game names any.
    pub fn uses_coordinates(&self) -> Option<bool> {
        // The very first could be a move number without its dot.
        let in_moves = self.squares.iter().take(2).next_back().map(|square| !square.is_number());
        in_moves.or_else(|| {
            let sides = self.tag("FEN")?.value.split(':').skip(1).take(2);
            let mut pieces = sides.flat_map(|side| side.trim_start().bytes().skip(1));
            Some(pieces.any(|byte| matches!(byte.to_ascii_lowercase(), b'a'..=b'j')))
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    start: u32,
    end: u32,
}

impl Token {
    const fn new(kind: Kind, span: Range<usize>) -> Self {
        Self { kind, start: span.start as u32, end: span.end as u32 }
    }

    pub const fn start(&self) -> usize {
        self.start as usize
    }

    pub const fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Move(Written),
    /// A move number, or what looks like one.
    Number(u32),
    /// It stands for a missing move.
    Dash,
    /// `!?` or `(!)`.
    Mark,
    Glyph(u16),
    /// Its span is the text alone.
    Comment,
    /// A line of text above a game.
    Title,
    /// Words that cannot be a mistyped move.
    Prose,
    /// Anything else.
    Junk,
    /// Its span is what stands between the slashes, or the value of the `FEN` tag.
    Setup,
    /// A variation, with the index of its `Close`. Its span takes in both parentheses.
    Open(u32),
    Close,
}

/// What keeps a game from being cut into tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the comment is never closed: a }} is missing")]
    OpenComment,
    #[error("the variation is never closed: a ) is missing")]
    OpenVariation,
    #[error("this is not a game record: it has no tags and no moves")]
    NoGame,
    #[error("the comment is not closed within the limit of {} MiB for a game", MAX_GAME_BYTES >> 20)]
    EndlessComment,
    #[error(transparent)]
    Limit(#[from] Limit),
}

impl Fault {
    /// Whether scanning gave up before the game's end.
    pub const fn is_limit(self) -> bool {
        matches!(self, Self::EndlessComment | Self::Limit(_))
    }
}
