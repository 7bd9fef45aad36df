//! How captures are ranked.

use core::fmt;

/// Which capture must be chosen when there are several. It goes by the piece as it starts the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CapturePriority {
    /// Any capture.
    Free,
    /// One by a king, if a king can capture.
    KingFirst,
    /// One that takes the most pieces.
    Most,
    /// The most pieces, then the most kings.
    MostThenKings,
    /// The most pieces, then with a king, then the most kings, then the kings met soonest.
    Italian,
    /// The highest value, then with a king, as in Frisian draughts. A king is worth slightly less than two men.
    Value,
}

impl CapturePriority {
    /// Every priority. Later releases may add more.
    pub const ALL: &[Self] =
        &[Self::Free, Self::KingFirst, Self::Most, Self::MostThenKings, Self::Italian, Self::Value];

    /// Its name in a variant's text.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::KingFirst => "king-first",
            Self::Most => "most",
            Self::MostThenKings => "most-then-kings",
            Self::Italian => "italian",
            Self::Value => "value",
        }
    }

    /// Whether it matters how many pieces are captured. Among men, that comes before all else.
    #[inline(always)]
    pub(crate) const fn counts_pieces(self) -> bool {
        match self {
            Self::Most | Self::MostThenKings | Self::Italian | Self::Value => true,
            Self::Free | Self::KingFirst => false,
        }
    }

    /// Whether a capture by a king comes before one by a man.
    #[inline(always)]
    pub(crate) const fn prefers_king(self) -> bool {
        match self {
            Self::KingFirst | Self::Italian | Self::Value => true,
            Self::Free | Self::Most | Self::MostThenKings => false,
        }
    }

    /// Whether it matters how soon kings are captured. That comes last.
    #[inline(always)]
    pub(crate) const fn orders_kings(self) -> bool {
        match self {
            Self::Italian => true,
            Self::Free | Self::KingFirst | Self::Most | Self::MostThenKings | Self::Value => false,
        }
    }

    /// Whether it matters if a captured piece is a king.
    #[inline(always)]
    pub(crate) const fn counts_kings(self) -> bool {
        match self {
            Self::MostThenKings | Self::Italian | Self::Value => true,
            Self::Free | Self::KingFirst | Self::Most => false,
        }
    }

    /// Whether a captured king first counts as two pieces. Of two such counts that tie, more pieces win.
    #[inline(always)]
    pub(crate) const fn doubles_kings(self) -> bool {
        match self {
            Self::Value => true,
            Self::Free | Self::KingFirst | Self::Most | Self::MostThenKings | Self::Italian => false,
        }
    }
}

impl fmt::Display for CapturePriority {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
