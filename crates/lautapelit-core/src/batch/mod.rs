//! Many positions at once.

mod aligned;
mod bulk;
pub mod error;
mod moves;
mod positions;
mod row;
mod scalar;
mod storage;
mod task;
mod unmerged;
#[cfg(feature = "simd")]
mod vector;

use alloc::vec::Vec;
use core::fmt;
use core::ops::{Bound, Range, RangeBounds};

use self::row::MOST_PARENTS;
use self::storage::Storage;
#[cfg(not(feature = "simd"))]
use self::task::Task as Kernels;
use self::task::{Count, Counts, Expand, Listing, Step};
#[cfg(feature = "simd")]
use self::vector::Kernels;
use crate::cpu::MOST_LANES;
use crate::generator::Generator;
use crate::{AnyPosition, Backend, BatchError, Position, Variant};

/// Many positions of one variant, whose moves are generated together with vector instructions.
///
/// It answers three questions: how many moves each has, what their successors are, and where a random
/// move takes each. Batches of some hundreds to some thousands of positions run fastest. A batch keeps its
/// memory, so reuse it. It needs the feature `alloc`.
///
/// ```
/// use lautapelit_core::{Batch, Preset, Tammi};
///
/// let mut first = Batch::new(Preset::Tammi.variant());
/// first.push(Tammi::new())?;
///
/// let mut second = Batch::new(first.variant());
/// first.successors(.., &mut second)?;
/// assert_eq!(second.count_moves(), [7; 7]);
/// # Ok::<(), lautapelit_core::BatchError>(())
/// ```
#[derive(Clone)]
pub struct Batch {
    variant: Variant,
    backend: Backend,
    rows: Storage,
    counts: Vec<u32>,
    #[cfg(feature = "simd")]
    scratch: vector::Scratch,
}

impl Batch {
    /// An empty batch on the fastest back end.
    pub fn new(variant: Variant) -> Self {
        Self::with_backend(variant, Backend::best())
    }

    /// An empty batch on a given back end.
    pub fn with_backend(variant: Variant, backend: Backend) -> Self {
        Self {
            variant,
            backend,
            rows: Storage::new(variant.board()),
            counts: Vec::new(),
            #[cfg(feature = "simd")]
            scratch: vector::Scratch::default(),
        }
    }

    /// The rules of its positions.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The back end that it runs on.
    pub fn backend(&self) -> Backend {
        self.backend
    }

    /// How many positions it holds.
    #[inline]
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether it holds none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The position at an index.
    #[inline]
    pub fn get(&self, index: usize) -> Option<AnyPosition> {
        (index < self.len()).then(|| self.position(index))
    }

    /// Its positions, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = AnyPosition> {
        (0..self.len()).map(|index| self.position(index))
    }

    /// Adds a position at the end.
    ///
    /// # Errors
    /// If it is of another variant.
    #[inline]
    pub fn push(&mut self, position: impl Position) -> Result<(), BatchError> {
        self.check(position.variant())?;
        self.rows.push(position.raw(), 0);
        Ok(())
    }

    /// Replaces a position, as when a finished game starts again.
    ///
    /// # Errors
    /// If it is of another variant, or the index is past the end.
    #[inline]
    pub fn set(&mut self, index: usize, position: impl Position) -> Result<(), BatchError> {
        self.check(position.variant())?;
        if index >= self.len() {
            return Err(BatchError::OutOfRange);
        }
        self.rows.set(index, position.raw());
        Ok(())
    }

    /// Takes a position out, and moves the last one into its place.
    #[inline]
    pub fn swap_remove(&mut self, index: usize) -> Option<AnyPosition> {
        let (removed, last) = (self.get(index)?, self.len() - 1);
        self.rows.set(index, self.rows.get(last));
        self.rows.truncate(last);
        Some(removed)
    }

    /// Removes every position.
    #[inline]
    pub fn clear(&mut self) {
        self.rows.truncate(0);
    }

    /// The number of legal moves of each position.
    #[inline]
    pub fn count_moves(&mut self) -> &[u32] {
        self.count(Listing::Merged)
    }

    /// Adds to `into` the position after each legal move of the positions in `range`. Returns, for each one
    /// added, the index of its parent. Their order depends on the back end.
    ///
    /// # Errors
    /// If `into` is of another variant, or the range goes past the end.
    pub fn successors<'a, R: RangeBounds<usize>>(
        &mut self,
        range: R,
        into: &'a mut Self,
    ) -> Result<impl Iterator<Item = usize> + use<'a, R>, BatchError> {
        let added = self.expand(range, into, Listing::Merged)?;
        Ok(into.rows.parents(added))
    }

    /// Plays a random move in each position. Returns how many moves each had before it: a 0 marks a game that
    /// was over, and has stayed as it was.
    ///
    /// The caller brings the randomness, a uniform `u32` for each position. Of `count` moves, a choice picks
    /// [`nth_move`](Position::nth_move)`(choice × count / 2³²)`, on every back end.
    ///
    /// ```
    /// use lautapelit_core::{Batch, Myllari, Position};
    ///
    /// let start = Myllari::new();
    /// let mut batch = Batch::new(start.variant());
    /// batch.push(start)?;
    /// assert_eq!(batch.play_random(&[u32::MAX])?, [24]);
    /// assert_eq!(batch.get(0), start.nth_move(23).map(|m| start.play_unchecked(m).into()));
    /// # Ok::<(), lautapelit_core::BatchError>(())
    /// ```
    ///
    /// # Errors
    /// Unless there is one choice for each position.
    #[cfg_attr(not(feature = "precompile"), inline)]
    pub fn play_random(&mut self, choices: &[u32]) -> Result<&[u32], BatchError> {
        if choices.len() != self.len() {
            return Err(BatchError::WrongChoiceCount { choices: choices.len(), positions: self.len() });
        }
        Ok(self.with_counts(|batch, counts| batch.run(&mut Step { choices, counts })))
    }

    /// For perft, which knows that `P` holds the variant: adds the successors of some rows. Given `replies`, it may leave
    /// one out, and add its number of moves there.
    #[cfg(feature = "simd")]
    pub(crate) fn expand_as<P: Position>(
        &mut self,
        range: Range<usize>,
        into: &mut Self,
        replies: Option<&mut u64>,
    ) {
        self.run_kernels::<P, _>(&mut Expand {
            range,
            into: &mut into.rows,
            listing: Listing::Merged,
            replies,
        });
    }

    /// Also for perft: the sum of [`count_moves`](Self::count_moves).
    #[cfg(feature = "simd")]
    pub(crate) fn total_as<P: Position>(&mut self) -> u64 {
        let mut total = 0;
        self.run_kernels::<P, _>(&mut Count { counts: Counts::Total(&mut total), listing: Listing::Merged });
        total
    }

    // What is `inline` is compiled only by the programs that call it, and the kernels take most of a build.
    #[cfg_attr(not(feature = "precompile"), inline)]
    fn count(&mut self, listing: Listing) -> &[u32] {
        self.with_counts(|batch, counts| batch.run(&mut Count { counts: Counts::Each(counts), listing }))
    }

    /// Returns the rows that it added to `into`.
    #[inline]
    fn expand(
        &mut self,
        range: impl RangeBounds<usize>,
        into: &mut Self,
        listing: Listing,
    ) -> Result<Range<usize>, BatchError> {
        self.check(into.variant)?;
        let start = match range.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(start) => start.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(end) => end.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => self.len(),
        };
        if start > end || end > self.len().min(MOST_PARENTS) {
            return Err(BatchError::OutOfRange);
        }
        Ok(self.add_successors(start..end, &mut into.rows, listing))
    }

    #[cfg_attr(not(feature = "precompile"), inline)]
    fn add_successors(&mut self, range: Range<usize>, into: &mut Storage, listing: Listing) -> Range<usize> {
        let known = into.len();
        self.run(&mut Expand { range, into, listing, replies: None });
        known..into.len()
    }

    #[inline]
    fn position(&self, index: usize) -> AnyPosition {
        AnyPosition::from_raw(self.variant, self.rows.get(index))
    }

    #[inline]
    fn check(&self, found: Variant) -> Result<(), BatchError> {
        if found == self.variant {
            Ok(())
        } else {
            Err(BatchError::WrongVariant { expected: self.variant, found })
        }
    }

    /// Lets `work` fill in a count for each position.
    fn with_counts(&mut self, work: impl FnOnce(&mut Self, &mut [u32])) -> &[u32] {
        let mut counts = core::mem::take(&mut self.counts);
        counts.resize(counts.len().max(self.len() + MOST_LANES), 0);
        work(self, &mut counts);
        self.counts = counts;
        &self.counts[..self.len()]
    }

    fn run(&mut self, task: &mut impl Kernels) {
        #[cfg(feature = "simd")]
        if self.backend != Backend::SCALAR {
            return self.run_kernels::<AnyPosition, _>(task);
        }
        let all = task.rows(self.len());
        scalar::run::<AnyPosition>(self.variant, &mut self.rows, &[all], task);
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
