//! Taking the counts of a chunk a vector at a time.

use crate::batch::task::Counts;
use crate::cpu::lanes::Lanes;

/// It is apart from its [`Counts`] so that it can live in registers.
pub struct Counter<'a, V> {
    each: &'a mut [u32],
    total: V,
    sum: Option<&'a mut u64>,
}

impl Counts<'_> {
    /// Those of the rows from `start` on.
    #[inline]
    pub fn starting_at(&mut self, start: usize) -> Counts<'_> {
        match self {
            Self::Each(counts) => Counts::Each(&mut counts[start..]),
            Self::Total(sum) => Counts::Total(sum),
        }
    }

    #[inline]
    pub fn add(&mut self, row: usize, count: u32) {
        match self {
            Self::Each(counts) => counts[row] += count,
            Self::Total(sum) => **sum += u64::from(count),
        }
    }

    #[inline(always)]
    pub fn counter<V: Lanes>(&mut self) -> Counter<'_, V> {
        match self {
            Self::Each(each) => Counter { each, total: V::splat(0), sum: None },
            Self::Total(sum) => Counter { each: &mut [], total: V::splat(0), sum: Some(sum) },
        }
    }
}

impl<V: Lanes> Counter<'_, V> {
    #[inline(always)]
    pub fn set(&mut self, row: usize, counts: V) {
        self.total = self.total.add(counts);
        if let Some(each) = self.each.get_mut(row..row + V::LANES) {
            counts.store_narrow(each);
        }
    }

    #[inline(always)]
    pub fn finish(self) {
        if let Some(sum) = self.sum {
            *sum += self.total.sum();
        }
    }
}
