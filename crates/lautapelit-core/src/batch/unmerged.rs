//! Counting a capture once for each order of its victims, as some published perft tables do.

use core::ops::RangeBounds;

use super::task::Listing;
use crate::{Batch, BatchError};

impl Batch {
    /// As [`count_moves`](Self::count_moves), but a capture counts once for each
    /// [order of its victims](crate::Position::count_orders).
    ///
    /// ```
    /// use lautapelit_core::{Batch, English, Preset};
    ///
    /// let mut batch = Batch::new(Preset::English.variant());
    /// batch.push("W:WK2:B6,7,14,15".parse::<English>()?)?;
    /// assert_eq!(batch.count_moves(), [1]);
    /// assert_eq!(batch.count_unmerged(), [2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn count_unmerged(&mut self) -> &[u32] {
        self.count(Listing::Unmerged)
    }

    /// As [`successors`](Self::successors), but the position after a capture is added once for each
    /// [order of its victims](crate::Position::count_orders).
    ///
    /// # Errors
    /// If `into` is of another variant, or the range goes past the end.
    pub fn successors_unmerged<'a, R: RangeBounds<usize>>(
        &mut self,
        range: R,
        into: &'a mut Self,
    ) -> Result<impl Iterator<Item = usize> + use<'a, R>, BatchError> {
        let added = self.expand(range, into, Listing::Unmerged)?;
        Ok(into.rows.parents(added))
    }
}
