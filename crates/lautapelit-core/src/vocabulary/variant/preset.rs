//! The named variants. A preset's place in the list is its stored code, so a new one goes last.

use core::fmt;

use super::definition::Definition;
use super::draughts_rules::CapturePriority::{Free, KingFirst, Most, MostThenKings};
use super::draughts_rules::{
    BACKWARD, BLACK_FIRST, CROWN_IN_PASSING, CapturePriority, FLYING_KINGS, TAKE_KINGS,
};
use super::endings;
use super::morris_rules::{DIAGONALS, FLYING, MOVE_WHILE_PLACING};
use crate::ground::board::Board;
use crate::ground::board::Board::{Draughts8, Draughts8Mirrored, Draughts10};
use crate::ground::numbering::Numbering;

macro_rules! presets {
    ($($(#[$doc:meta])* $name:ident = $definition:expr;)*) => {
        /// A named set of rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Preset {
            $($(#[$doc])* $name,)*
        }

        impl Preset {
            /// Every preset. Later releases may add more at the end.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            #[inline]
            pub(crate) const fn definition(self) -> &'static Definition {
                const DEFINITIONS: &[Definition] = &[$($definition),*];
                &DEFINITIONS[self as usize]
            }

            /// Apart from the definition, so that a small program need not link the names.
            #[inline(always)]
            pub(super) const fn board(self) -> Board {
                match self {
                    $(Self::$name => const { Self::$name.definition().board },)*
                }
            }
        }
    };
}

// Each limit on quiet moves names its article: the FMJD's and the WCDF's as dctl cites them, and FMJD-64's as
// lidraughts quotes them. In morris, the limit is our default.
//
// Every preset draws at the third repetition. That is FMJD 6.1, FMJD-64 7.2.3, WCDF 1.32.1 and APCA 26, and
// elsewhere our default.
presets! {
    /// The draughts of the Finnish boxed set. It moves as Russian draughts does.
    Tammi = Definition::draughts(&["tammi"], Draughts8, Free)
        .with(CROWN_IN_PASSING)
        .quiet_moves(15); // Our default. The box states no draw.

    /// Russian draughts, or shashki.
    Russian = Definition::draughts(&["russian", "shashki"], Draughts8, Free)
        .with(CROWN_IN_PASSING)
        .quiet_moves(15) // FMJD-64 7.2.5
        .endings(endings::RUSSIAN);

    /// Brazilian draughts: the international rules on 8×8.
    Brazilian = Definition::draughts(&["brazilian"], Draughts8, Most)
        .quiet_moves(15) // FMJD-64 7.2.5
        .endings(endings::RUSSIAN);

    /// American pool checkers.
    Pool = Definition::draughts(&["pool", "pool-checkers"], Draughts8, Free)
        .with(BLACK_FIRST)
        .numbered(Numbering::Standard)
        .quiet_moves(40) // Our default
        .endings(endings::POOL);

    /// English draughts, or American checkers.
    English = Definition::draughts(&["english", "checkers", "american"], Draughts8, Free)
        .with(BLACK_FIRST)
        .without(BACKWARD)
        .without(FLYING_KINGS)
        .numbered(Numbering::Standard)
        .quiet_moves(40); // WCDF 1.32.2

    /// Czech draughts.
    Czech = Definition::draughts(&["czech"], Draughts8, KingFirst)
        .without(BACKWARD)
        .quiet_moves(40); // Our default. The FMJD's page on the game says 15.

    /// Spanish draughts.
    Spanish = Definition::draughts(&["spanish"], Draughts8Mirrored, MostThenKings)
        .without(BACKWARD)
        .numbered(Numbering::Spanish)
        .quiet_moves(40); // Our default

    /// Italian draughts.
    Italian = Definition::draughts(&["italian"], Draughts8Mirrored, CapturePriority::Italian)
        .without(BACKWARD)
        .without(TAKE_KINGS)
        .without(FLYING_KINGS)
        .numbered(Numbering::Standard)
        .quiet_moves(40); // Our default

    /// International draughts, on 10×10.
    International = Definition::draughts(&["international", "draughts", "polish"], Draughts10, Most)
        .numbered(Numbering::Standard)
        .quiet_moves(25) // FMJD 6.2
        .endings(endings::INTERNATIONAL);

    /// The morris of the Finnish boxed set: nine men, no flying.
    Myllari = Definition::morris(&["myllari", "mylläri"], 9);

    /// Nine men's morris, with flying.
    Morris = Definition::morris(&["morris", "mill", "mills", "nine-mens-morris"], 9)
        .with(FLYING);

    /// Lasker morris: ten men, which may move before all are placed.
    Lasker = Definition::morris(&["lasker", "lasker-morris"], 10)
        .with(FLYING)
        .with(MOVE_WHILE_PLACING);

    /// Twelve men's morris, with diagonals.
    Twelve = Definition::morris(&["twelve", "twelve-mens-morris"], 12)
        .with(FLYING)
        .with(DIAGONALS);
}

impl Preset {
    /// Its name in a variant's text.
    pub const fn name(self) -> &'static str {
        self.names()[0]
    }

    /// Every name that parses as this preset, its own first.
    pub const fn names(self) -> &'static [&'static str] {
        self.definition().names
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
