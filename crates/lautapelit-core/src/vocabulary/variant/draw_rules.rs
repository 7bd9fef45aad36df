//! The switches for draws.

/// When a game is drawn. A position has no history, so these never change its moves or outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawRules {
    // In both limits, 0 is "off".
    pub(super) repetition: u8,
    pub(super) quiet_moves: u8,
    pub(super) endings: bool,
}

impl DrawRules {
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
