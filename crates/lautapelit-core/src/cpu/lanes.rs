//! What the kernels need of a vector.

use super::MOST_LANES;
use crate::cpu::bits::{Bits, Word};

/// A vector of words. A mask is a vector whose lanes are all ones or all zeros.
pub trait Lanes: Bits {
    type Word: Word;

    const LANES: usize;

    /// From the start of a slice, which must be long enough.
    fn load(from: &[Self::Word]) -> Self;
    fn store(self, to: &mut [Self::Word]);
    fn load_narrow(from: &[u32]) -> Self;
    fn store_narrow(self, to: &mut [u32]);

    fn sub(self, other: Self) -> Self;
    /// For factors and products below 2³².
    fn mul(self, other: Self) -> Self;

    /// The mask of the lanes that are equal.
    fn equals(self, other: Self) -> Self;
    /// The mask of the lanes where `self` is less, unsigned.
    fn below(self, other: Self) -> Self;
    /// A bit for each lane that has a one.
    fn occupied(self) -> u32;
    /// The lanes that have their bit in `lanes`, moved to the front.
    fn compress(self, lanes: u32) -> Self;

    /// Runs `work` as a function of its own that has this vector's instructions. They reach only the code that
    /// is inlined into `work`.
    #[inline(always)]
    fn enable<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    /// Stores each lane's words, lowest first, as one number. `N` of them must make 128 bits.
    #[inline(always)]
    fn store_joined<const N: usize>(words: [Self; N], to: &mut [u128]) {
        let mut lanes = [[Self::Word::default(); MOST_LANES]; N];
        for (vector, lanes) in words.into_iter().zip(&mut lanes) {
            vector.store(lanes);
        }
        for (lane, number) in to[..Self::LANES].iter_mut().enumerate() {
            *number = lanes
                .iter()
                .rfold(0, |high, words| high << Self::Word::BITS | u128::from(words[lane].into()));
        }
    }

    /// The sum of its lanes, which must be below 2³².
    #[inline(always)]
    fn sum(self) -> u64 {
        let mut lanes = [0; MOST_LANES];
        self.store_narrow(&mut lanes);
        lanes.iter().sum::<u32>().into()
    }

    /// The mask of the lanes that have no ones.
    #[inline(always)]
    fn is_empty(self) -> Self {
        self.equals(Self::splat(0))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::splat(0).sub(self)
    }

    /// `first`, `first + 1` and so on.
    #[inline(always)]
    fn counting_from(first: usize) -> Self {
        const LANE_NUMBERS: [u32; MOST_LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        Self::load_narrow(&LANE_NUMBERS).add(Self::splat(first as u64))
    }

    /// The one that has `n` ones below it, by binary search.
    #[inline(always)]
    fn nth(self, n: Self) -> Self {
        let (one, mut width) = (Self::splat(1), Self::Word::BITS / 2);
        let mut bit = one;
        while width > 0 {
            let further = bit.shift_up(width);
            bit = n.below((self & further.sub(one)).ones()).blend(bit, further);
            width /= 2;
        }
        self & bit
    }

    /// `self × count / 2³²`, for a count below 2¹⁶.
    #[inline(always)]
    fn share_of(self, count: Self) -> Self {
        let low = (self & Self::splat(0xffff)).mul(count).shift_down(16);
        self.shift_down(16).mul(count).add(low).shift_down(16)
    }
}

/// The vectors of one instruction set.
pub trait Vectors {
    type Narrow: Lanes<Word = u32>;
    type Wide: Lanes<Word = u64>;
}

/// Work for any instruction set. It has those instructions in what is inlined into `run`, or into
/// [`Lanes::enable`].
pub trait Kernel {
    fn run<V: Vectors>(self);
}

/// Methods that are each one expression of intrinsics.
#[allow(unused_macros, reason = "a target may have no vector set")]
macro_rules! intrinsics {
    ($(fn $name:ident$(<$generic:ident>)?($($parameters:tt)*) $(-> $output:ty)? = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $name$(<$generic>)?($($parameters)*) $(-> $output)? {
            // SAFETY: see the module `cpu`.
            unsafe { $body }
        }
    )*};
}

/// The bit operators of a vector type.
#[allow(unused_macros, reason = "a target may have no vector set")]
macro_rules! bit_operators {
    ($vector:ident, $and:ident, $or:ident, $xor:ident) => {
        bit_operators!($vector: BitAnd bitand $and, BitOr bitor $or, BitXor bitxor $xor);

        impl core::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u64::MAX)
            }
        }
    };
    ($vector:ident: $($operator:ident $method:ident $intrinsic:ident),*) => {$(
        impl core::ops::$operator for $vector {
            type Output = Self;

            intrinsics! { fn $method(self, other: Self) -> Self = Self($intrinsic(self.0, other.0)); }
        }
    )*};
}

#[allow(unused_imports, reason = "a target may have no vector set")]
pub(super) use {bit_operators, intrinsics};
