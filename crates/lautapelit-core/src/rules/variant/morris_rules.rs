//! The switches of morris.

use core::fmt;

use crate::Removals;
use crate::cpu::bit_field::BitField;

pub(super) const FLYING: BitField = BitField::lowest(1);
pub(super) const DIAGONALS: BitField = FLYING.then(1);
pub(super) const MOVE_WHILE_PLACING: BitField = DIAGONALS.then(1);
pub(super) const PROTECT_MILLS: BitField = MOVE_WHILE_PLACING.then(1);
pub(super) const MEN: BitField = PROTECT_MILLS.then(4);
pub(super) const REMOVALS: BitField = MEN.then(1);
// No switch sets this.
pub(super) const BARS_RETURN: BitField = REMOVALS.then(1);

/// The most men that a side can start with.
pub const MOST_MEN: u8 = 12;

/// How the men of a morris variant move.
///
/// ```
/// use lautapelit_core::Preset;
///
/// assert!(!Preset::Myllari.variant().morris().unwrap().flying());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MorrisRules(pub(super) u32);

impl MorrisRules {
    /// The men that each side starts with.
    #[inline(always)]
    pub const fn men(self) -> u8 {
        MEN.get(self.0 as u64) as u8
    }

    /// Whether a side with three men moves to any free point.
    #[inline(always)]
    pub const fn flying(self) -> bool {
        FLYING.is_set(self.0 as u64)
    }

    /// Whether the corners are joined, for moves and for mills.
    #[inline(always)]
    pub const fn diagonals(self) -> bool {
        DIAGONALS.is_set(self.0 as u64)
    }

    /// Whether men may move while others are still in hand.
    #[inline(always)]
    pub const fn move_while_placing(self) -> bool {
        MOVE_WHILE_PLACING.is_set(self.0 as u64)
    }

    /// Whether men in a mill are safe while others are not in one.
    #[inline(always)]
    pub const fn protect_mills(self) -> bool {
        PROTECT_MILLS.is_set(self.0 as u64)
    }

    /// How many men a move removes if it closes several mills.
    #[inline(always)]
    pub const fn removals(self) -> Removals {
        if REMOVALS.is_set(self.0 as u64) { Removals::Each } else { Removals::One }
    }

    /// Whether a man that has gone from one mill into another is barred from going straight back, as in morabaraba.
    #[inline(always)]
    pub const fn bars_return(self) -> bool {
        BARS_RETURN.is_set(self.0 as u64)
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
            .field("removals", &self.removals())
            .field("bars_return", &self.bars_return())
            .finish()
    }
}
