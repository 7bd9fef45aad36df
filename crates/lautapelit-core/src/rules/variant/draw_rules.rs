//! The switches for draws.

use crate::cpu::bit_field::BitField;

pub(super) const ENDINGS: BitField = BitField::lowest(MOVE_RULE_BITS).then(1);
// In both limits, 0 is "off".
pub(super) const REPETITION: BitField = ENDINGS.then(8);
pub(super) const QUIET_MOVES: BitField = REPETITION.then(8);

/// The bits below the draw rules, which hold one game's rules for moving.
pub(super) const MOVE_RULE_BITS: u32 = 23;

/// When a game is drawn. A position has no history, so these never change its moves or outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawRules {
    repetition: u8,
    quiet_moves: u8,
    endings: bool,
}

impl DrawRules {
    #[inline(always)]
    pub(super) const fn of(switches: u64) -> Self {
        Self {
            repetition: REPETITION.get(switches) as u8,
            quiet_moves: QUIET_MOVES.get(switches) as u8,
            endings: ENDINGS.is_set(switches),
        }
    }

    /// The occurrence of a position that draws the game, if any does.
    pub const fn repetition(self) -> Option<u8> {
        if self.repetition == 0 { None } else { Some(self.repetition) }
    }

    /// How many moves by each side without progress draw the game, if any number does.
    pub const fn quiet_moves(self) -> Option<u8> {
        if self.quiet_moves == 0 { None } else { Some(self.quiet_moves) }
    }

    /// Whether the preset's limits on endings apply.
    pub const fn endings(self) -> bool {
        self.endings
    }
}
