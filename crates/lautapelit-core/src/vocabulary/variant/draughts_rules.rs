//! The switches of draughts.

use core::fmt;

use crate::ground::bit_field::BitField;
use crate::ground::color::Color;

pub(super) const BLACK_FIRST: BitField = BitField::lowest(1);
pub(super) const BACKWARD: BitField = BLACK_FIRST.then(1);
pub(super) const TAKE_KINGS: BitField = BACKWARD.then(1);
pub(super) const FLYING_KINGS: BitField = TAKE_KINGS.then(1);
pub(super) const CROWN_IN_PASSING: BitField = FLYING_KINGS.then(1);
pub(super) const PRIORITY: BitField = CROWN_IN_PASSING.then(3);

/// How the pieces of a draughts variant move.
///
/// ```
/// use lautapelit_core::Preset;
///
/// assert!(!Preset::English.variant().draughts().unwrap().flying_kings());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DraughtsRules(pub(super) u32);

impl DraughtsRules {
    /// The side that starts.
    #[inline(always)]
    pub const fn first(self) -> Color {
        if BLACK_FIRST.is_set(self.0 as u64) { Color::Black } else { Color::White }
    }

    /// Whether the pieces move by the same rules. Who starts is no part of that.
    #[cfg(feature = "simd")]
    #[inline(always)]
    pub(crate) const fn moves_like(self, other: Self) -> bool {
        (self.0 ^ other.0) as u64 & !BLACK_FIRST.mask() == 0
    }

    /// Whether men capture backward as well as forward.
    #[inline(always)]
    pub const fn men_capture_backward(self) -> bool {
        BACKWARD.is_set(self.0 as u64)
    }

    /// Whether men may capture kings.
    #[inline(always)]
    pub const fn men_capture_kings(self) -> bool {
        TAKE_KINGS.is_set(self.0 as u64)
    }

    /// Whether kings move and capture at any distance.
    #[inline(always)]
    pub const fn flying_kings(self) -> bool {
        FLYING_KINGS.is_set(self.0 as u64)
    }

    /// Whether a man that reaches the last row mid-capture goes on as a king.
    #[inline(always)]
    pub const fn crown_in_passing(self) -> bool {
        CROWN_IN_PASSING.is_set(self.0 as u64)
    }

    /// Which capture must be chosen.
    #[inline(always)]
    pub const fn capture_priority(self) -> CapturePriority {
        match PRIORITY.get(self.0 as u64) {
            0 => CapturePriority::Free,
            1 => CapturePriority::KingFirst,
            2 => CapturePriority::Most,
            3 => CapturePriority::MostThenKings,
            _ => CapturePriority::Italian,
        }
    }
}

impl fmt::Debug for DraughtsRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DraughtsRules")
            .field("first", &self.first())
            .field("men_capture_backward", &self.men_capture_backward())
            .field("men_capture_kings", &self.men_capture_kings())
            .field("flying_kings", &self.flying_kings())
            .field("crown_in_passing", &self.crown_in_passing())
            .field("capture_priority", &self.capture_priority())
            .finish()
    }
}

const _: () = {
    let mut code = 0;
    while code < CapturePriority::ALL.len() {
        let read_back = DraughtsRules(PRIORITY.with(code as u64) as u32).capture_priority();
        assert!(read_back as usize == code && CapturePriority::ALL[code] as usize == code);
        code += 1;
    }
};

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
}

impl CapturePriority {
    /// Every priority. Later releases may add more.
    pub const ALL: &[Self] = &[Self::Free, Self::KingFirst, Self::Most, Self::MostThenKings, Self::Italian];

    /// Its name in a variant's text.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::KingFirst => "king-first",
            Self::Most => "most",
            Self::MostThenKings => "most-then-kings",
            Self::Italian => "italian",
        }
    }

    /// Whether it matters how many pieces are captured. That comes before all else.
    #[inline(always)]
    pub(crate) const fn counts_pieces(self) -> bool {
        match self {
            Self::Most | Self::MostThenKings | Self::Italian => true,
            Self::Free | Self::KingFirst => false,
        }
    }

    /// Whether a capture by a king comes before one by a man.
    #[inline(always)]
    pub(crate) const fn prefers_king(self) -> bool {
        match self {
            Self::KingFirst | Self::Italian => true,
            Self::Free | Self::Most | Self::MostThenKings => false,
        }
    }

    /// Whether it matters how soon kings are captured. That comes last.
    #[inline(always)]
    pub(crate) const fn orders_kings(self) -> bool {
        match self {
            Self::Italian => true,
            Self::Free | Self::KingFirst | Self::Most | Self::MostThenKings => false,
        }
    }

    /// Whether it matters if a captured piece is a king.
    #[inline(always)]
    pub(crate) const fn counts_kings(self) -> bool {
        match self {
            Self::MostThenKings | Self::Italian => true,
            Self::Free | Self::KingFirst | Self::Most => false,
        }
    }
}

impl fmt::Display for CapturePriority {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
