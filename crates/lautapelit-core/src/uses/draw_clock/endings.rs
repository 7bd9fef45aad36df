//! The endings that must be won within some number of moves.

use crate::games::raw::Raw;
use crate::ground::layout::chequered;
use crate::position::Position;
use crate::vocabulary::variant::Variant;
use crate::vocabulary::variant::preset::Preset;

pub(super) const MOST_LIMITS: usize = RUSSIAN.len();

pub(super) struct Limit {
    pub(super) ending: Ending,
    pub(super) moves: u8,
}

/// All but the last two are played against a lone king, by pieces that include a king.
#[derive(Clone, Copy)]
pub(super) enum Ending {
    OneOrTwoPieces,
    ThreePieces,
    /// The lone king is the only piece on the long diagonal.
    ThreePiecesOffLongDiagonal,
    JustThreeKings,
    ThreeKingsOrMore,
    /// Both sides have kings, and there are four or five pieces on the board.
    FourOrFiveInAll,
    SixOrSevenInAll,
}

/// FMJD-64 rules 7.2.4 to 7.2.8.
const RUSSIAN: &[Limit] = &[
    Limit { ending: Ending::ThreeKingsOrMore, moves: 15 },
    Limit { ending: Ending::ThreePiecesOffLongDiagonal, moves: 5 },
    Limit { ending: Ending::OneOrTwoPieces, moves: 5 },
    Limit { ending: Ending::FourOrFiveInAll, moves: 30 },
    Limit { ending: Ending::SixOrSevenInAll, moves: 60 },
];

/// The FMJD's.
const INTERNATIONAL: &[Limit] =
    &[Limit { ending: Ending::ThreePieces, moves: 16 }, Limit { ending: Ending::OneOrTwoPieces, moves: 5 }];

/// The APCA's.
const POOL: &[Limit] = &[Limit { ending: Ending::JustThreeKings, moves: 13 }];

#[inline]
pub(super) fn limits(variant: Variant) -> &'static [Limit] {
    match variant.preset() {
        _ if !variant.draws().endings() => &[],
        Preset::Russian | Preset::Brazilian => RUSSIAN,
        Preset::International => INTERNATIONAL,
        Preset::Pool => POOL,
        _ => &[],
    }
}

/// The pieces of a position in which both sides have a king, as they do in every ending.
pub(super) struct Material {
    weaker: u64,
    stronger: u64,
    kings: u64,
}

impl Material {
    #[inline]
    pub(super) fn of(position: &impl Position) -> Option<Self> {
        let Raw { own, enemy, kings, .. } = position.raw();
        (own & kings != 0 && enemy & kings != 0).then(|| {
            let (weaker, stronger) =
                if own.count_ones() < enemy.count_ones() { (own, enemy) } else { (enemy, own) };
            Self { weaker, stronger, kings }
        })
    }
}

impl Ending {
    #[inline]
    pub(super) fn holds(self, &Material { weaker, stronger, kings }: &Material) -> bool {
        let lone_king = weaker.is_power_of_two();
        let (pieces, kings) = (stronger.count_ones(), (stronger & kings).count_ones());
        match self {
            Self::OneOrTwoPieces => lone_king && pieces <= 2,
            Self::ThreePieces => lone_king && pieces == 3,
            Self::ThreePiecesOffLongDiagonal => {
                lone_king && pieces == 3 && (weaker | stronger) & LONG_DIAGONAL == weaker
            }
            Self::JustThreeKings => lone_king && pieces == 3 && kings == 3,
            Self::ThreeKingsOrMore => lone_king && kings >= 3,
            Self::FourOrFiveInAll => matches!(pieces + weaker.count_ones(), 4 | 5),
            Self::SixOrSevenInAll => matches!(pieces + weaker.count_ones(), 6 | 7),
        }
    }

    /// Whether a capture or a crowning starts the count again.
    #[inline]
    pub(super) fn restarts(self) -> bool {
        matches!(self, Self::FourOrFiveInAll | Self::SixOrSevenInAll)
    }
}

/// From a1 to h8.
const LONG_DIAGONAL: u64 = {
    let (mut bits, mut step) = (0, 0);
    while step < 8 {
        bits |= 1 << chequered::bit_of(8, step, step).unwrap();
        step += 1;
    }
    bits
};
