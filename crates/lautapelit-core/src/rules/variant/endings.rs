//! The endings that must be won within some number of moves.

/// Material in which a game may last only so long. In those of draughts, both sides have a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// One or two pieces against a lone king.
    OneOrTwoPieces,
    /// Three pieces against a lone king.
    ThreePieces,
    /// Three pieces against a lone king that is the only piece on the long diagonal.
    ThreePiecesOffLongDiagonal,
    /// Three kings and no men against a lone king.
    JustThreeKings,
    /// Three or more kings, with or without men, against a lone king.
    ThreeKingsOrMore,
    /// Four or five pieces on the board.
    FourOrFiveInAll,
    /// Six or seven pieces on the board.
    SixOrSevenInAll,
    /// Two kings and no men against a lone king.
    JustTwoKings,
    /// A lone king on each side.
    OneKingEach,
    /// Morris: a side has three men, counting those in hand.
    ThreeMen,
    /// Three kings and no men against a lone king, once one of the three has stood on the long diagonal.
    ThreeKingsOnLongDiagonal,
}

/// An [`Ending`], and the moves after which it is a draw.
///
/// ```
/// use lautapelit_core::{Ending, Preset};
///
/// let [limit] = Preset::Pool.variant().ending_limits() else { unreachable!() };
/// assert_eq!((limit.ending(), limit.moves()), (Ending::JustThreeKings, 13));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EndingLimit {
    ending: Ending,
    moves: u8,
    restarts: bool,
    outlasts_captures: bool,
}

impl EndingLimit {
    const fn new(ending: Ending, moves: u8) -> Self {
        assert!(moves < u8::MAX / 2, "a draw clock counts an ending's plies in a byte");
        Self { ending, moves, restarts: false, outlasts_captures: false }
    }

    const fn restarting(self) -> Self {
        Self { restarts: true, ..self }
    }

    const fn outlasting_captures(self) -> Self {
        Self { outlasts_captures: true, ..self }
    }

    /// The material that it applies to.
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// The moves by each side, counted from the position in which the ending first holds.
    pub const fn moves(self) -> u8 {
        self.moves
    }

    /// Whether a capture or a crowning inside the ending starts the count again.
    pub const fn restarts(self) -> bool {
        self.restarts
    }

    /// Whether the count goes on after a capture has led out of the ending.
    pub const fn outlasts_captures(self) -> bool {
        self.outlasts_captures
    }
}

/// FMJD-64's rules of the game, as lidraughts quotes them. We read their "winning position" as a win.
pub(super) const RUSSIAN: &[EndingLimit] = &[
    EndingLimit::new(Ending::ThreeKingsOrMore, 15),          // 7.2.4
    EndingLimit::new(Ending::ThreePiecesOffLongDiagonal, 5), // 7.2.7
    EndingLimit::new(Ending::OneOrTwoPieces, 5),             // 7.2.8
    EndingLimit::new(Ending::FourOrFiveInAll, 30).restarting(), // 7.2.6
    EndingLimit::new(Ending::SixOrSevenInAll, 60).restarting(), // 7.2.6
];

/// The FMJD's Annex 1 of August 2024.
pub(super) const INTERNATIONAL: &[EndingLimit] = &[
    EndingLimit::new(Ending::ThreePieces, 16).outlasting_captures(), // 6.3
    EndingLimit::new(Ending::ThreePiecesOffLongDiagonal, 5),         // 6.3
    EndingLimit::new(Ending::OneOrTwoPieces, 5),                     // 6.4
];

/// The Portuguese federation's 3.2.b.
pub(super) const SPANISH: &[EndingLimit] = &[EndingLimit::new(Ending::ThreeKingsOnLongDiagonal, 12)];

/// The APCA's tournament rule 27, as dctl cites it.
pub(super) const POOL: &[EndingLimit] = &[EndingLimit::new(Ending::JustThreeKings, 13)];

/// The first is the Frisian federation's, and the second is as lidraughts has it.
pub(super) const FRISIAN: &[EndingLimit] =
    &[EndingLimit::new(Ending::JustTwoKings, 7), EndingLimit::new(Ending::OneKingEach, 2)];

/// Our reading of a rule that does not say whose ten moves it means.
pub(super) const MORABARABA: &[EndingLimit] = &[EndingLimit::new(Ending::ThreeMen, 10).restarting()];

/// The most limits that one preset may have.
pub const MOST_LIMITS: usize = 5;
