//! Tapering between the early and the late game.

/// How much a feature's two weights count, for the early and the late game, in parts of [`WHOLE`].
pub type Blend = [i32; 2];

/// The blend of a weight that counts in full.
pub const WHOLE: i32 = 64;
