//! What a game is cut into.

use std::ops::Range;

use super::tag::RawTag;
use super::word::{Name, Written};
use crate::limits::{Limit, MAX_GAME_BYTES};

/// One game's tokens. Offsets count from the start of the text that was scanned.
#[derive(Debug, Default)]
pub(crate) struct Syntax {
    pub tags: Vec<RawTag>,
    pub tokens: Vec<Token>,
    /// The squares of all its moves.
    pub squares: Vec<Name>,
    /// The result or `*` that ends it.
    pub terminator: Option<Range<usize>>,
    pub fault: Option<(Fault, usize)>,
    pub end: usize,
}

impl Syntax {
    pub fn squares_of(&self, written: Written) -> &[Name] {
        &self.squares[written.first as usize..][..usize::from(written.len)]
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    start: u32,
    pub(super) end: u32,
}

impl Token {
    pub(super) const fn new(kind: Kind, span: Range<usize>) -> Self {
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
    /// Its span is what stands between the slashes.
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
