//! The switches of morris.

use core::fmt;

pub(crate) const FLYING: u8 = 1;
pub(crate) const DIAGONALS: u8 = 1 << 1;
pub(crate) const MOVE_WHILE_PLACING: u8 = 1 << 2;
pub(crate) const PROTECT_MILLS: u8 = 1 << 3;
const MEN_SHIFT: u32 = 4;

/// How the men of a morris variant move.
///
/// ```
/// use lautapelit_core::Preset;
///
/// assert!(!Preset::Myllari.variant().morris().unwrap().flying());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MorrisRules(pub(crate) u8);

impl MorrisRules {
    /// The men that each side starts with.
    #[inline(always)]
    pub const fn men(self) -> u8 {
        self.0 >> MEN_SHIFT
    }

    /// Whether a side with three men moves to any free point.
    #[inline(always)]
    pub const fn flying(self) -> bool {
        self.0 & FLYING != 0
    }

    /// Whether the corners are joined, for moves and for mills.
    #[inline(always)]
    pub const fn diagonals(self) -> bool {
        self.0 & DIAGONALS != 0
    }

    /// Whether men may move while others are still in hand.
    #[inline(always)]
    pub const fn move_while_placing(self) -> bool {
        self.0 & MOVE_WHILE_PLACING != 0
    }

    /// Whether men in a mill are safe while others are not in one.
    #[inline(always)]
    pub const fn protect_mills(self) -> bool {
        self.0 & PROTECT_MILLS != 0
    }

    pub(crate) const fn with_men(self, men: u8) -> Self {
        Self(self.0 & ((1 << MEN_SHIFT) - 1) | men << MEN_SHIFT)
    }
}

impl fmt::Debug for MorrisRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MorrisRules")
            .field("men", &self.men())
            .field("flying", &self.flying())
            .field("diagonals", &self.diagonals())
            .field("move_while_placing", &self.move_while_placing())
            .field("protect_mills", &self.protect_mills())
            .finish()
    }
}
