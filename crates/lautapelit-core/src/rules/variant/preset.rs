//! The named variants. A preset's place in the list is its stored code, so a new one goes last.

use core::fmt;

use super::capture_priority::CapturePriority::{Free, KingFirst, Most, MostThenKings, Value};
use super::definition::Definition;
use super::draughts_rules::{
    BACKWARD, BLACK_FIRST, CROWN_IN_PASSING, FLYING_KINGS, GOAL, KING_LANDING, KING_STEP_LIMIT, ORTHOGONAL,
    REMOVE_AT_ONCE, TAKE_KINGS,
};
use super::draw_rules::REPETITION;
use super::endings;
use super::morris_rules::{BARS_RETURN, DIAGONALS, FLYING, MOVE_WHILE_PLACING};
use crate::board::Board::{Draughts8, Draughts8Mirrored, Draughts10};
use crate::board::numbering::Numbering;
use crate::{Board, CapturePriority, Goal, KingLanding};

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

            /// Apart for the same reason.
            #[inline(always)]
            pub(crate) const fn rows(self) -> u8 {
                match self {
                    $(Self::$name => const { Self::$name.definition().rows },)*
                }
            }
        }
    };
}

// Each draw names its article, and `docs/games.md` tells where we read those. In morris, the draws are our default.
//
// Unless it says otherwise, a preset draws at the third repetition. That is FMJD 6.1, FMJD-64 7.2.3, WCDF 1.32.1,
// APCA 26 and FPD 3.2.c, and elsewhere our default. Whoever changes a preset's draws lists it in `serde/game.rs`.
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
        .quiet_moves(15); // The FMJD's page on the game

    /// Spanish draughts.
    Spanish = Definition::draughts(&["spanish"], Draughts8Mirrored, MostThenKings)
        .without(BACKWARD)
        .numbered(Numbering::Spanish)
        .quiet_moves(20) // FPD 3.2.a
        .endings(endings::SPANISH);

    /// Italian draughts.
    Italian = Definition::draughts(&["italian"], Draughts8Mirrored, CapturePriority::Italian)
        .without(BACKWARD)
        .without(TAKE_KINGS)
        .without(FLYING_KINGS)
        .numbered(Numbering::Standard)
        .set(REPETITION, 4) // FID 9.3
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

    /// International draughts, played to lose every piece.
    Antidraughts = Definition::draughts(&["antidraughts"], Draughts10, Most)
        .set(GOAL, Goal::Giveaway as u8)
        .numbered(Numbering::Standard); // Lidraughts draws by repetition alone.

    /// Russian draughts, played to lose every piece.
    Poddavki = Definition::draughts(&["poddavki"], Draughts8, Free)
        .with(CROWN_IN_PASSING)
        .set(GOAL, Goal::Giveaway as u8)
        .quiet_moves(15); // Our default

    /// International draughts, which the first king wins.
    Breakthrough = Definition::draughts(&["breakthrough"], Draughts10, Most)
        .set(GOAL, Goal::Breakthrough as u8)
        .numbered(Numbering::Standard); // No move is quiet, and no position comes back.

    /// Killer draughts: international, but a king ends just behind a king that it takes last.
    Killer = Definition::draughts(&["killer"], Draughts10, Most)
        .set(KING_LANDING, KingLanding::BehindKing as u8)
        .numbered(Numbering::Standard)
        .quiet_moves(25); // Our default

    /// Thai draughts, or mak-hot.
    Thai = Definition::draughts(&["thai"], Draughts8, Free)
        .rows(2)
        .with(BLACK_FIRST)
        .without(BACKWARD)
        .set(KING_LANDING, KingLanding::Behind as u8)
        .with(REMOVE_AT_ONCE)
        .numbered(Numbering::Standard)
        .quiet_moves(40); // Our default

    /// Frisian draughts, in which pieces also capture along ranks and files.
    Frisian = FRISIAN;

    /// Frysk!, which is Frisian draughts with five men a side.
    Frysk = FRISIAN.named(&["frysk", "frysk!"]).rows(1);

    /// Morabaraba: twelve men's morris, in which a man may not swing straight back between two mills.
    Morabaraba = Definition::morris(&["morabaraba"], 12)
        .with(FLYING)
        .with(DIAGONALS)
        .with(BARS_RETURN)
        .endings(endings::MORABARABA);
}

/// The Frisian federation's rules of 2011, articles 7 to 21.
const FRISIAN: Definition = Definition::draughts(&["frisian"], Draughts10, Value)
    .with(ORTHOGONAL)
    .set(KING_STEP_LIMIT, 3)
    .numbered(Numbering::Standard)
    .without(REPETITION)
    .endings(endings::FRISIAN);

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
