//! Telling whether a position is one of the endings that have a limit.

use crate::board::layout::chequered;
use crate::generator::raw::Raw;
use crate::morris::side;
use crate::rules::variant::Family;
use crate::{Ending, Position};

/// The pieces of a position that may be an ending.
pub(super) enum Forces {
    /// Both sides have a king, as they do in every ending of draughts.
    Draughts { weaker: u64, stronger: u64, kings: u64, long_diagonal: u64 },
    /// The men of the weaker side, with those in hand.
    Morris { fewest: u32 },
}

impl Forces {
    #[inline]
    pub(super) fn of(position: &impl Position) -> Option<Self> {
        let Raw { own, enemy, kings, .. } = position.raw();
        match position.variant().family() {
            Family::Draughts(_) => (own & kings != 0 && enemy & kings != 0).then(|| {
                let board = position.variant().board();
                let (own, enemy) = (own & board.all_bits(), enemy & board.all_bits());
                let (weaker, stronger) =
                    if own.count_ones() < enemy.count_ones() { (own, enemy) } else { (enemy, own) };
                let long_diagonal =
                    if board.is_wide() { const { long_diagonal(10) } } else { const { long_diagonal(8) } };
                Self::Draughts { weaker, stronger, kings, long_diagonal }
            }),
            Family::Morris(_) => Some(Self::Morris { fewest: side::total(own.min(enemy) as u32) }),
        }
    }
}

impl Ending {
    /// `held` tells whether it did in the position before.
    #[inline]
    pub(super) fn holds(self, forces: &Forces, held: bool) -> bool {
        let (weaker, stronger, kings, long_diagonal) = match *forces {
            Forces::Draughts { weaker, stronger, kings, long_diagonal } => {
                (weaker, stronger, kings, long_diagonal)
            }
            Forces::Morris { fewest } => return self == Self::ThreeMen && fewest == side::FEWEST,
        };
        let lone_king = weaker.is_power_of_two();
        let (pieces, kings) = (stronger.count_ones(), (stronger & kings).count_ones());
        match self {
            Self::OneOrTwoPieces => lone_king && pieces <= 2,
            Self::ThreePieces => lone_king && pieces == 3,
            Self::ThreePiecesOffLongDiagonal => {
                lone_king && pieces == 3 && (weaker | stronger) & long_diagonal == weaker
            }
            Self::JustThreeKings => lone_king && pieces == 3 && kings == 3,
            Self::ThreeKingsOnLongDiagonal => {
                lone_king && pieces == 3 && kings == 3 && (held || stronger & long_diagonal != 0)
            }
            Self::ThreeKingsOrMore => lone_king && kings >= 3,
            Self::FourOrFiveInAll => matches!(pieces + weaker.count_ones(), 4 | 5),
            Self::SixOrSevenInAll => matches!(pieces + weaker.count_ones(), 6 | 7),
            Self::JustTwoKings => lone_king && pieces == 2 && kings == 2,
            Self::OneKingEach => lone_king && pieces == 1,
            Self::ThreeMen => false,
        }
    }
}

/// From corner to corner. The bits of a mirrored board are those of the usual one.
const fn long_diagonal(size: u8) -> u64 {
    let (mut bits, mut step) = (0, 0);
    while step < size {
        bits |= 1 << chequered::bit_of(size, step, step).unwrap();
        step += 1;
    }
    bits
}
