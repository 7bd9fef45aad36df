//! The three things that a batch can be asked, in the form that every back end takes.

use core::ops::Range;

/// `counts` has room for a whole vector past the last position.
pub enum Task<'a, Rows> {
    Count {
        counts: &'a mut [u32],
    },
    /// Given `replies`, a back end may leave a successor out, and add its number of moves to that.
    Expand {
        range: Range<usize>,
        into: &'a mut Rows,
        #[cfg_attr(not(feature = "simd"), expect(dead_code, reason = "the scalar back end leaves none out"))]
        replies: Option<&'a mut u64>,
    },
    Step {
        choices: &'a [u32],
        counts: &'a mut [u32],
    },
}

/// The index, among `count` moves, of the one that a choice picks.
#[inline(always)]
pub fn chosen(choice: u32, count: u32) -> usize {
    ((u64::from(choice) * u64::from(count)) >> 32) as usize
}
