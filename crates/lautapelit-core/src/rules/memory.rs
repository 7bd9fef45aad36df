//! What some rules remember of a side's last moves. It is part of the position.

/// Both of its readings are zero where there is nothing to remember, and nowhere else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Memory(pub u16);

impl Memory {
    pub const NONE: Self = Self(0);

    /// Draughts: the king on a bit has made the side's last `steps` moves, and none was a capture.
    #[inline(always)]
    pub const fn of_king_steps(king: u32, steps: u8) -> Self {
        if steps == 0 { Self::NONE } else { Self::from_bytes(king as u8, steps) }
    }

    /// Morris: the side's next move may not be this slide.
    #[inline(always)]
    pub const fn of_barred_slide(from: u32, to: u32) -> Self {
        Self::from_bytes(from as u8, to as u8)
    }

    #[inline(always)]
    pub const fn king_steps(self) -> Option<(u32, u8)> {
        let [king, steps] = self.0.to_le_bytes();
        if self.0 == 0 { None } else { Some((king as u32, steps)) }
    }

    #[inline(always)]
    pub const fn barred_slide(self) -> Option<(u32, u32)> {
        let [from, to] = self.0.to_le_bytes();
        if self.0 == 0 { None } else { Some((from as u32, to as u32)) }
    }

    #[inline(always)]
    const fn from_bytes(low: u8, high: u8) -> Self {
        Self(u16::from_le_bytes([low, high]))
    }
}
