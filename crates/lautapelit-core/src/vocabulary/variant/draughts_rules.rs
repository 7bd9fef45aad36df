//! The switches of draughts.

use core::fmt;

use crate::ground::color::Color;

pub(crate) const BLACK_FIRST: u8 = 1;
pub(crate) const BACKWARD: u8 = 1 << 1;
pub(crate) const TAKE_KINGS: u8 = 1 << 2;
pub(crate) const FLYING_KINGS: u8 = 1 << 3;
pub(crate) const CROWN_IN_PASSING: u8 = 1 << 4;
const PRIORITY_SHIFT: u32 = 5;

/// How the pieces of a draughts variant move.
///
/// ```
/// use lautapelit_core::Preset;
///
/// assert!(!Preset::English.variant().draughts().unwrap().flying_kings());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DraughtsRules(pub(crate) u8);

impl DraughtsRules {
    /// The side that starts.
    #[inline(always)]
    pub const fn first(self) -> Color {
        if self.0 & BLACK_FIRST != 0 { Color::Black } else { Color::White }
    }

    /// Whether men capture backward as well as forward.
    #[inline(always)]
    pub const fn men_capture_backward(self) -> bool {
        self.0 & BACKWARD != 0
    }

    /// Whether men may capture kings.
    #[inline(always)]
    pub const fn men_capture_kings(self) -> bool {
        self.0 & TAKE_KINGS != 0
    }

    /// Whether kings move and capture at any distance.
    #[inline(always)]
    pub const fn flying_kings(self) -> bool {
        self.0 & FLYING_KINGS != 0
    }

    /// Whether a man that reaches the last row mid-capture goes on as a king.
    #[inline(always)]
    pub const fn crown_in_passing(self) -> bool {
        self.0 & CROWN_IN_PASSING != 0
    }

    /// Which capture must be chosen.
    #[inline(always)]
    pub const fn capture_priority(self) -> CapturePriority {
        match self.0 >> PRIORITY_SHIFT {
            0 => CapturePriority::Free,
            1 => CapturePriority::KingFirst,
            2 => CapturePriority::Most,
            3 => CapturePriority::MostThenKings,
            _ => CapturePriority::Italian,
        }
    }

    pub(crate) const fn with_priority(self, priority: CapturePriority) -> Self {
        Self(self.0 & ((1 << PRIORITY_SHIFT) - 1) | (priority as u8) << PRIORITY_SHIFT)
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

    /// Whether it matters if a captured piece is a king.
    #[inline(always)]
    pub(crate) const fn counts_kings(self) -> bool {
        matches!(self, Self::MostThenKings | Self::Italian)
    }
}

impl fmt::Display for CapturePriority {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
