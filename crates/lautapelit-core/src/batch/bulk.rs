//! Many positions into and out of a batch at once, packed or as a preset's type.

use alloc::vec::Vec;

use super::positions::Positions;
use super::row::Row;
use crate::cpu::bits::Word;
use crate::position::pack::unpack_raw;
use crate::{AnyPosition, Batch, BatchError, Board, Position, UnpackError, Variant, accelerate};

impl Batch {
    /// Adds positions at the end.
    ///
    /// # Errors
    /// If one is of another variant. None is then added.
    pub fn try_extend<P: Position>(
        &mut self,
        positions: impl IntoIterator<Item = P>,
    ) -> Result<(), BatchError> {
        let known = self.len();
        positions
            .into_iter()
            .try_for_each(|position| self.push(position))
            .inspect_err(|_| self.rows.truncate(known))
    }

    /// Its positions as a preset's type, whose methods are faster than those of an [`AnyPosition`].
    ///
    /// ```
    /// use lautapelit_core::{Batch, Myllari, Preset, Tammi};
    ///
    /// let mut batch = Batch::new(Preset::Tammi.variant());
    /// batch.try_extend([Tammi::new(); 3])?;
    /// assert!(batch.iter_as::<Tammi>()?.eq([Tammi::new(); 3]));
    /// assert!(batch.iter_as::<Myllari>().is_err());
    /// # Ok::<(), lautapelit_core::BatchError>(())
    /// ```
    ///
    /// # Errors
    /// If the type is another variant's.
    pub fn iter_as<P: Position>(&self) -> Result<impl ExactSizeIterator<Item = P>, BatchError> {
        self.check(P::FIXED.unwrap_or(self.variant))?;
        Ok((0..self.len()).map(|row| P::from_raw(self.variant, self.rows.get(row))))
    }

    /// Adds at the end the positions that [`Position::pack`] gave these numbers.
    ///
    /// ```
    /// use lautapelit_core::{Batch, Position, Preset, Tammi};
    ///
    /// let (mut parents, mut children) = (Batch::new(Preset::Tammi.variant()), Batch::new(Preset::Tammi.variant()));
    /// let mut level = vec![Tammi::new().pack()];
    /// for _ in 0..4 {
    ///     parents.clear();
    ///     children.clear();
    ///     parents.extend_from_packed(&level)?;
    ///     let _ = parents.successors(.., &mut children)?;
    ///     level.clear();
    ///     children.pack_into(&mut level);
    ///     level.sort_unstable();
    ///     level.dedup();
    /// }
    /// assert_eq!(level.len(), 805);
    /// # Ok::<(), lautapelit_core::BatchError>(())
    /// ```
    ///
    /// # Errors
    /// If a number is no position of the batch's variant. None is then added.
    #[cfg_attr(not(feature = "precompile"), inline)]
    pub fn extend_from_packed(&mut self, packed: &[u128]) -> Result<(), BatchError> {
        let (variant, rows) = (self.variant, &mut self.rows);
        let unpacked = inline_into!(
            accelerate,
            match variant.board() {
                Board::Draughts8 | Board::Draughts8Mirrored => unpack_all(variant, packed, &mut rows.narrow),
                Board::Draughts10 => unpack_all(variant, packed, &mut rows.wide),
                Board::Morris => unpack_all(variant, packed, &mut rows.narrow),
            }
        );
        unpacked.map_err(|index| {
            let cause = AnyPosition::unpack(variant, packed[index]).err().unwrap_or(UnpackError::Malformed);
            BatchError::Unpack { index, cause }
        })
    }

    /// Adds to `packed` the [number](Position::pack) of each position, in order.
    #[cfg_attr(not(feature = "precompile"), inline)]
    pub fn pack_into(&self, packed: &mut Vec<u128>) {
        // The kernel does not pack the counts of kings' steps.
        #[cfg(feature = "simd")]
        if self.backend != crate::Backend::SCALAR && !(self.rows.is_wide && self.variant.has_memory()) {
            let work = super::vector::pack::Work { board: self.variant.board(), rows: &self.rows, packed };
            return self.backend.run(work);
        }
        packed.extend(self.iter().map(|position| position.pack()));
    }
}

/// Fails with the index of the first number that is no position.
#[inline(always)]
fn unpack_all<W: Word>(variant: Variant, packed: &[u128], into: &mut Positions<W>) -> Result<(), usize> {
    let (room, len) = into.spare_room(packed.len());
    for (index, &number) in packed.iter().enumerate() {
        let Row { own, enemy, tag, kings } = Row::new(unpack_raw(variant, number).ok_or(index)?, 0);
        (room.own[index], room.enemy[index], room.tag[index], room.kings[index]) = (own, enemy, tag, kings);
    }
    *len += packed.len();
    Ok(())
}
