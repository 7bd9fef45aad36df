//! Errors on purpose, so that games differ and the low levels can be beaten.

/// An error that the seed and the position decide.
#[derive(Clone, Copy, Debug)]
pub struct Noise {
    pub seed: u64,
    /// In hundredths of a man.
    pub most: u32,
}

impl Noise {
    /// The error for the position that has this key.
    #[inline]
    pub fn of(self, key: u64) -> i32 {
        let fraction = seeded(key, self.seed) >> 32;
        ((fraction * u64::from(2 * self.most + 1)) >> 32) as i32 - self.most as i32
    }
}

/// Keys are random already, so each odd multiplier makes another hash of them.
#[inline]
pub fn seeded(key: u64, seed: u64) -> u64 {
    key.wrapping_mul((seed << 1 | 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}
