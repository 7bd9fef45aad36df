//! The moves and annotations of a record.

use lautapelit_core::{AnyPosition, Move, Square};

/// One piece of a record's text after the tags, as [`Record::walk`](crate::Record::walk) gives it.
/// Variations nest by their starts and ends, so nothing about a record is recursive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item<'a> {
    /// A legal move.
    Move(Move),
    /// How good the move just before it is: `!`, `?!`, or `(!)`.
    Mark(&'a str),
    /// A numbered annotation: `$1`.
    Glyph(u16),
    /// A comment's text.
    Comment(&'a str),
    /// The line goes on from another position.
    Setup(AnyPosition),
    /// A variation starts, in place of the line's last move.
    StartVariation,
    /// A variation starts after the line's last move, as some programs write them.
    StartContinuation,
    /// The innermost variation ends, however it started.
    EndVariation,
    /// A variation that does not replay: the text between its parentheses.
    UnplayedVariation(&'a str),
}

/// An [`Item`] as a record keeps it. Most are moves, so the large ones are boxed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum OwnedItem {
    Move(Move, Option<Box<Abbreviation>>),
    Mark(Box<str>),
    Glyph(u16),
    Comment(Box<str>),
    Setup(Box<AnyPosition>),
    StartVariation,
    StartContinuation,
    EndVariation,
    UnplayedVariation(Box<str>),
}

/// How a move was written, if that fits several and the one that we play is only a guess.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Abbreviation {
    /// Only the file of its first square was given, as in `ed4`.
    pub is_by_file: bool,
    pub landings: Vec<Square>,
}

impl From<Move> for OwnedItem {
    fn from(m: Move) -> Self {
        Self::Move(m, None)
    }
}

impl OwnedItem {
    #[inline]
    pub fn as_item(&self) -> Item<'_> {
        match self {
            Self::Move(m, _) => Item::Move(*m),
            Self::Mark(mark) => Item::Mark(mark),
            Self::Glyph(glyph) => Item::Glyph(*glyph),
            Self::Comment(text) => Item::Comment(text),
            Self::Setup(position) => Item::Setup(**position),
            Self::StartVariation => Item::StartVariation,
            Self::StartContinuation => Item::StartContinuation,
            Self::EndVariation => Item::EndVariation,
            Self::UnplayedVariation(text) => Item::UnplayedVariation(text),
        }
    }
}

pub(crate) fn is_mark(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c == '!' || c == '?')
}
