//! Misjudging positions on purpose, so that games differ.

use lautapelit_core::Position;

/// An error that the seed and the position decide.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blur {
    pub seed: u64,
    /// In hundredths of a man.
    pub most: u32,
}

impl Blur {
    #[inline]
    pub fn of<P: Position>(self, position: &P) -> i32 {
        // Keys are random already, so each odd multiplier makes another hash of them.
        let multiplier = (self.seed << 1 | 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let fraction = position.key().wrapping_mul(multiplier) >> 32;
        ((fraction * u64::from(2 * self.most + 1)) >> 32) as i32 - self.most as i32
    }
}
