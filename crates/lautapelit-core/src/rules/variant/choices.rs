//! The values of the switches that choose one of a few rules.

use crate::rules::named::named_enums;

named_enums! {
    /// How a game of draughts is won.
    Goal {
        /// The side that has no move loses.
        Capture = "capture",
        /// The side that has no move wins.
        Giveaway = "giveaway",
        /// The first king wins, and the side that has no move loses.
        Breakthrough = "breakthrough",
    }

    /// Where a flying king may land after a jump.
    KingLanding {
        /// On any free square beyond its victim.
        Any = "any",
        /// Anywhere, except that it ends just behind its last victim if that is a king.
        BehindKing = "behind-king",
        /// Always just behind its victim.
        Behind = "behind",
    }

    /// How many men a morris move removes if it closes several mills.
    Removals {
        /// One.
        One = "one",
        /// One for each mill, one after another.
        Each = "each",
    }
}
