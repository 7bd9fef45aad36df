//! Bitboard arithmetic, written once for a single word and for a vector of words.

use core::fmt::Debug;
use core::hash::Hash;
use core::ops::{BitAnd, BitOr, BitXor, ControlFlow, Not};

/// One bitboard, or one in each lane of a vector. No operation carries bits from one lane to another.
pub trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Whether one instruction rotates it by any number of bits, and not just by whole bytes.
    const ROTATES: bool = false;

    /// The low bits of `bits`, in every lane.
    fn splat(bits: u64) -> Self;

    /// Toward the high bits, by less than a word. Bits that leave are lost.
    fn shift_up(self, by: u32) -> Self;

    /// Toward the low bits, by less than a word.
    fn shift_down(self, by: u32) -> Self;

    /// Toward the high bits. Bits that leave a lane come back at its low end.
    fn rotate_up(self, by: u32) -> Self;

    /// The sum in each lane, which wraps.
    fn add(self, other: Self) -> Self;

    /// The number of ones in each lane.
    fn ones(self) -> Self;

    /// The number of ones in each lane of up to 15 bitboards together.
    #[inline(always)]
    fn total_ones<const N: usize>(sets: [Self; N]) -> Self {
        let mut total = Self::splat(0);
        for set in sets {
            total = total.add(set.ones());
        }
        total
    }

    /// Whether any lane has a one.
    fn any(self) -> bool;

    /// `self`, with `fallback` in the lanes that are empty.
    fn or_if_empty(self, fallback: Self) -> Self;

    /// `self` in the lanes where `other` is empty, and nothing in the rest.
    #[inline(always)]
    fn unless(self, other: Self) -> Self {
        other.or_if_empty(self) ^ other
    }

    /// `yes` where `self` has a one and `no` elsewhere.
    #[inline(always)]
    fn blend(self, yes: Self, no: Self) -> Self {
        no ^ (self & (yes ^ no))
    }
}

/// A single bitboard.
pub trait Word: Bits + Default + Ord + Hash + Debug + Into<u64> + Send + Sync + 'static {
    /// Its width.
    const BITS: u32;

    /// The set of one bit. The index wraps, as the 8×8 layout does.
    fn bit(index: u32) -> Self;

    /// The index of the lowest one, or `BITS` if there is none.
    fn lowest_index(self) -> u32;

    /// The word with its lowest one cleared.
    fn without_lowest(self) -> Self;

    /// The number of ones.
    #[inline(always)]
    fn count(self) -> u32 {
        self.ones().into() as u32
    }

    /// Visits the indexes of the ones of two words. Those of the second count from `BITS`. Two narrow words
    /// make a single loop, whose end is mispredicted once and not twice.
    #[inline(always)]
    fn visit_pair<B>(
        [first, second]: [Self; 2],
        mut visit: impl FnMut(u32) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (first, second): (u64, u64) = (first.into(), second.into());
        let (first, second) = if Self::BITS == 32 { (first | second << 32, 0) } else { (first, second) };
        for index in first.indexes() {
            visit(index)?;
        }
        if Self::BITS > 32 {
            for index in second.indexes() {
                visit(index + 64)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The index that `visit_pair` gives after `n` others.
    #[inline(always)]
    fn nth_of_pair([first, second]: [Self; 2], n: usize) -> Option<u32> {
        let n = u32::try_from(n).ok().filter(|&n| n < first.count() + second.count())?;
        let later = (second, n.wrapping_sub(first.count()), Self::BITS);
        let (word, n, base) = core::hint::select_unpredictable(n < first.count(), (first, n, 0), later);
        Some(base + word.nth_index(n))
    }

    /// One bit, as 0 or 1. The index wraps.
    #[inline(always)]
    fn bit_at(self, index: u32) -> u32 {
        self.shift_down(index % Self::BITS).into() as u32 & 1
    }

    /// Whether a bit is one. The index wraps.
    #[inline(always)]
    fn has(self, index: u32) -> bool {
        self.bit_at(index) != 0
    }

    /// All ones if the condition holds, and otherwise zeros: a mask that takes the place of a branch.
    #[inline(always)]
    fn when(condition: bool) -> Self {
        Self::splat(u64::from(condition).wrapping_neg())
    }

    /// The indexes of the ones, ascending.
    #[inline(always)]
    fn indexes(self) -> Indexes<Self> {
        Indexes(self)
    }

    /// The index of the one that has `n` ones below it.
    #[inline(always)]
    fn nth_index(mut self, n: u32) -> u32 {
        for _ in 0..n {
            self = self.without_lowest();
        }
        self.lowest_index()
    }
}

/// The iterator of [`Word::indexes`].
#[derive(Clone, Debug)]
pub struct Indexes<W>(W);

impl<W: Word> Iterator for Indexes<W> {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if !self.0.any() {
            return None;
        }
        let index = self.0.lowest_index();
        self.0 = self.0.without_lowest();
        Some(index)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count() as usize;
        (left, Some(left))
    }
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            const ROTATES: bool = true;

            inlined! {
                fn splat(bits: u64) -> Self = bits as Self;
                fn shift_up(self, by: u32) -> Self = self << by;
                fn shift_down(self, by: u32) -> Self = self >> by;
                fn rotate_up(self, by: u32) -> Self = self.rotate_left(by);
                fn add(self, other: Self) -> Self = self.wrapping_add(other);
                fn ones(self) -> Self = self.count_ones() as Self;
                fn any(self) -> bool = self != 0;
                fn or_if_empty(self, fallback: Self) -> Self = if self == 0 { fallback } else { self };
            }
        }

        impl Word for $word {
            const BITS: u32 = <$word>::BITS;

            inlined! {
                fn bit(index: u32) -> Self = Self::wrapping_shl(1, index);
                fn lowest_index(self) -> u32 = self.trailing_zeros();
                fn without_lowest(self) -> Self = self & self.wrapping_sub(1);
            }
        }
    )*};
}

words!(u32, u64);
