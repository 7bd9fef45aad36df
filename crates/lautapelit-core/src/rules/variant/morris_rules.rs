//! The switches of morris.

use super::fields::read_fields;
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

#[inline(always)]
pub(super) const fn plain(word: u64) -> u64 {
    word & !(REMOVALS.mask() | BARS_RETURN.mask()) | PROTECT_MILLS.mask() | FLYING.mask()
}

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

read_fields! {
    MorrisRules:
    /// The men that each side starts with.
    men: u8 = MEN { men => men as u8 };
    /// Whether a side with three men moves to any free point.
    flying: bool = FLYING;
    /// Whether the corners are joined, for moves and for mills.
    diagonals: bool = DIAGONALS;
    /// Whether men may move while others are still in hand.
    move_while_placing: bool = MOVE_WHILE_PLACING;
    /// Whether men in a mill are safe while others are not in one.
    protect_mills: bool = PROTECT_MILLS;
    /// How many men a move removes if it closes several mills.
    removals: Removals = REMOVALS { 0 => Removals::One, _ => Removals::Each };
    /// Whether a man that has gone from one mill into another is barred from going straight back, as in morabaraba.
    bars_return: bool = BARS_RETURN;
}
