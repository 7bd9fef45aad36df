//! The move that led to each successor. The kernels keep none, since the two positions tell it.

use alloc::collections::BTreeMap;
use core::ops::RangeBounds;

use super::task::Listing;
use crate::cpu::bits::Word;
use crate::generator::Generator;
use crate::generator::raw::Raw;
use crate::{AnyPosition, Batch, BatchError, Board, Move, Position};

impl Batch {
    /// As [`successors`](Self::successors), with the move that leads from the parent to each one added.
    ///
    /// ```
    /// use lautapelit_core::{Batch, Position, Preset, Tammi};
    ///
    /// let (mut parents, mut children) = (Batch::new(Preset::Tammi.variant()), Batch::new(Preset::Tammi.variant()));
    /// parents.push(Tammi::new())?;
    /// let moves: Vec<_> = parents.successors_with_moves(.., &mut children)?.collect();
    /// for ((parent, m), child) in moves.into_iter().zip(children.iter()) {
    ///     assert_eq!(parents.get(parent).unwrap().play(m), Ok(child));
    /// }
    /// # Ok::<(), lautapelit_core::BatchError>(())
    /// ```
    ///
    /// # Errors
    /// If `into` is of another variant, or the range goes past the end.
    pub fn successors_with_moves<'a, R: RangeBounds<usize>>(
        &'a mut self,
        range: R,
        into: &'a mut Self,
    ) -> Result<impl Iterator<Item = (usize, Move)> + use<'a, R>, BatchError> {
        let added = self.expand(range, into, Listing::Merged)?;
        let (parents, children, mut rings) = (&*self, &*into, BTreeMap::new());
        Ok(children.rows.parents(added.clone()).zip(added).map(move |(parent, child)| {
            let (before, after) = (parents.position(parent), children.position(child));
            let m = difference(parents.variant.board(), before.raw(), after.raw());
            (
                parent,
                m.unwrap_or_else(|| ring(before, after, rings.entry((parent, after.pack())).or_default())),
            )
        }))
    }
}

/// The move between two positions, unless its piece has come back to where it began.
#[inline(always)]
fn difference(board: Board, before: Raw, after: Raw) -> Option<Move> {
    let moved = (before.own ^ after.enemy) & board.all_bits();
    let (from, to) = (moved & before.own, moved & !before.own);
    let captured = before.enemy & !after.own & board.all_bits();
    let crowns = after.crowned(board) & to != 0 && before.kings & from == 0;
    (to != 0).then(|| {
        Move::new(board, from.lowest_index().min(Move::HAND), to.lowest_index(), Move::fold(captured), crowns)
    })
}

/// Several pieces may go round one ring, and all leave the same position. `given` counts those that were named.
#[cold]
fn ring(before: AnyPosition, after: AnyPosition, given: &mut usize) -> Move {
    *given += 1;
    before.legal_moves().filter(|&m| before.play_unchecked(m) == after).nth(*given - 1).unwrap_or(Move::BLANK)
}
