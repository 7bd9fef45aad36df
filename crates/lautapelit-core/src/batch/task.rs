//! The three things that a batch can be asked, in the form that every back end takes.

use core::ops::{ControlFlow, Range};

use crate::generator::Generator;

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

impl<Rows> Task<'_, Rows> {
    /// Whether the vector back ends do it. A small build leaves out their random play.
    #[cfg(feature = "simd")]
    #[inline(always)]
    pub const fn has_kernels(&self) -> bool {
        !(cfg!(lautapelit_small) && matches!(self, Self::Step { .. }))
    }

    /// The rows that it is for, of a batch of `len`.
    pub fn rows(&self, len: usize) -> Range<usize> {
        if let Self::Expand { range, .. } = self { range.clone() } else { 0..len }
    }
}

/// How often a capture that has several orders is counted, and its successor built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Merged,
    Unmerged,
}

impl Listing {
    /// Calls `visit` with each successor, for the few positions that no faster code takes.
    pub fn visit_successors<G: Generator>(self, position: G, mut visit: impl FnMut(G)) {
        let _ = position.visit_legal(|m| {
            let times = if self == Self::Unmerged { position.orders(m) } else { 1 };
            (0..times).for_each(|_| visit(position.after(m)));
            ControlFlow::<()>::Continue(())
        });
    }

    pub fn count(self, position: impl Generator) -> u32 {
        let mut count = 0;
        self.visit_successors(position, |_| count += 1);
        count
    }
}

/// The index, among `count` moves, of the one that a choice picks.
#[inline(always)]
pub fn chosen(choice: u32, count: u32) -> usize {
    ((u64::from(choice) * u64::from(count)) >> 32) as usize
}
