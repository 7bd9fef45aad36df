//! How captures are ranked.

use crate::rules::named::named_enums;

named_enums! {
    /// Which capture must be chosen when there are several. It goes by the piece as it starts the move.
    CapturePriority {
        /// Any capture.
        Free = "free",
        /// One by a king, if a king can capture.
        KingFirst = "king-first",
        /// One that takes the most pieces.
        Most = "most",
        /// The most pieces, then the most kings.
        MostThenKings = "most-then-kings",
        /// The most pieces, then with a king, then the most kings, then the kings met soonest.
        Italian = "italian",
        /// The highest value, then with a king, as in Frisian draughts. A king is worth slightly less than two men.
        Value = "value",
    }
}

impl CapturePriority {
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
