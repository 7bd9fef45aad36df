//! The named variants.

use core::fmt;

use super::Variant;
use super::draughts_rules::{
    BACKWARD, BLACK_FIRST, CROWN_IN_PASSING, CapturePriority, DraughtsRules, FLYING_KINGS, TAKE_KINGS,
};
use super::draw_rules::DrawRules;
use super::morris_rules::{DIAGONALS, FLYING, MOVE_WHILE_PLACING, MorrisRules, PROTECT_MILLS};
use crate::ground::board::Board;
use crate::ground::numbering::Numbering;

/// A named set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The draughts of the Finnish boxed set. It moves as Russian draughts does.
    Tammi,
    /// Russian draughts, or shashki.
    Russian,
    /// Brazilian draughts: the international rules on 8×8.
    Brazilian,
    /// American pool checkers.
    Pool,
    /// English draughts, or American checkers.
    English,
    /// Czech draughts.
    Czech,
    /// Spanish draughts.
    Spanish,
    /// Italian draughts.
    Italian,
    /// International draughts, on 10×10.
    International,
    /// The morris of the Finnish boxed set: nine men, no flying.
    Myllari,
    /// Nine men's morris, with flying.
    Morris,
    /// Lasker morris: ten men, which may move before all are placed.
    Lasker,
    /// Twelve men's morris, with diagonals.
    Twelve,
}

impl Preset {
    /// Every preset. Later releases may add more at the end.
    pub const ALL: &[Self] = &[
        Self::Tammi,
        Self::Russian,
        Self::Brazilian,
        Self::Pool,
        Self::English,
        Self::Czech,
        Self::Spanish,
        Self::Italian,
        Self::International,
        Self::Myllari,
        Self::Morris,
        Self::Lasker,
        Self::Twelve,
    ];

    /// Its name in a variant's text.
    pub const fn name(self) -> &'static str {
        self.names()[0]
    }

    /// Every name that parses as this preset, its own first.
    pub const fn names(self) -> &'static [&'static str] {
        match self {
            Self::Tammi => &["tammi"],
            Self::Russian => &["russian", "shashki"],
            Self::Brazilian => &["brazilian"],
            Self::Pool => &["pool", "pool-checkers"],
            Self::English => &["english", "checkers", "american"],
            Self::Czech => &["czech"],
            Self::Spanish => &["spanish"],
            Self::Italian => &["italian"],
            Self::International => &["international", "draughts", "polish"],
            Self::Myllari => &["myllari", "mylläri"],
            Self::Morris => &["morris", "mill", "mills", "nine-mens-morris"],
            Self::Lasker => &["lasker", "lasker-morris"],
            Self::Twelve => &["twelve", "twelve-mens-morris"],
        }
    }

    pub(crate) const fn numbering(self) -> Option<Numbering> {
        match self {
            Self::Spanish => Some(Numbering::Spanish),
            _ if self.variant().draughts().is_some() => Some(Numbering::Standard),
            _ => None,
        }
    }

    /// The preset with no house rules.
    pub const fn variant(self) -> Variant {
        use Board::{Draughts8, Draughts8Mirrored, Draughts10};
        use CapturePriority::{Free, Italian, KingFirst, Most, MostThenKings};

        const fn draughts(board: Board, flags: u8, priority: CapturePriority) -> (Board, u8) {
            (board, DraughtsRules(flags).with_priority(priority).0)
        }
        const fn morris(men: u8, flags: u8) -> (Board, u8) {
            (Board::Morris, MorrisRules(flags | PROTECT_MILLS).with_men(men).0)
        }
        const LONG: u8 = TAKE_KINGS | FLYING_KINGS;

        let (board, moves) = match self {
            Self::Tammi | Self::Russian => draughts(Draughts8, LONG | BACKWARD | CROWN_IN_PASSING, Free),
            Self::Brazilian => draughts(Draughts8, LONG | BACKWARD, Most),
            Self::Pool => draughts(Draughts8, LONG | BACKWARD | BLACK_FIRST, Free),
            Self::English => draughts(Draughts8, TAKE_KINGS | BLACK_FIRST, Free),
            Self::Czech => draughts(Draughts8, LONG, KingFirst),
            Self::Spanish => draughts(Draughts8Mirrored, LONG, MostThenKings),
            Self::Italian => draughts(Draughts8Mirrored, 0, Italian),
            Self::International => draughts(Draughts10, LONG | BACKWARD, Most),
            Self::Myllari => morris(9, 0),
            Self::Morris => morris(9, FLYING),
            Self::Lasker => morris(10, FLYING | MOVE_WHILE_PLACING),
            Self::Twelve => morris(12, FLYING | DIAGONALS),
        };
        let quiet_moves = match self {
            Self::Tammi | Self::Russian | Self::Brazilian => 15,
            Self::International => 25,
            Self::Pool | Self::English | Self::Czech | Self::Spanish | Self::Italian => 40,
            Self::Myllari | Self::Morris | Self::Lasker | Self::Twelve => 50,
        };
        let draws = DrawRules { repetition: 3, quiet_moves, endings: true };
        Variant { preset: self, board, moves, draws }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
