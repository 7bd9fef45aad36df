//! WebAssembly's vectors of 128 bits. A module cannot ask for them as it runs, so this is built only if the target
//! feature is on.

use core::arch::wasm32::*;
use core::mem::transmute;

use super::compressions::{OF_FOUR, OF_TWO};
use super::lanes::{Lanes, Vectors, bit_operators, intrinsics};
use super::spread::{CellMap, Spread, by_vectors};
use crate::cpu::bits::Bits;

pub(super) struct Simd128;

impl Vectors for Simd128 {
    type Narrow = U32x4;
    type Wide = U64x2;
}

impl Spread for Simd128 {
    #[inline(always)]
    fn spread<T, const N: usize>(bits: u64, map: &CellMap, cells: &mut [T; N], convert: impl Fn(u8) -> T) {
        by_vectors(bits, map, cells, convert, select);
    }
}

intrinsics! {
    fn shuffle(bytes: v128, order: &[u8; 16]) -> v128 = u8x16_swizzle(bytes, v128_load(order.as_ptr().cast()));

    fn select(bits: u64, bytes: &[u8; 16], masks: &[u8; 16]) -> [u8; 16] = {
        let masked = v128_and(shuffle(u64x2_splat(bits), bytes), v128_load(masks.as_ptr().cast()));
        transmute::<v128, [u8; 16]>(u8x16_min(masked, u8x16_splat(1)))
    };

    fn count_bytes(parts: U32x4) -> U32x4 = U32x4(u8x16_popcnt(parts.0));
    fn sum_narrow(bytes: U32x4) -> v128 = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(bytes.0));

    fn sum_wide(bytes: U32x4) -> v128 = {
        let halves = sum_narrow(bytes);
        u64x2_shr(u64x2_add(halves, u64x2_shl(halves, 32)), 32)
    };
}

#[derive(Clone, Copy)]
pub(super) struct U32x4(v128);

bit_operators!(U32x4, v128_and, v128_or, v128_xor);

impl Bits for U32x4 {
    #[inline(always)]
    fn total_ones<const N: usize>(sets: [Self; N]) -> Self {
        Self(sum_narrow(sets.into_iter().fold(U32x4::splat(0), |bytes, set| bytes.add(count_bytes(set)))))
    }

    intrinsics! {
        fn splat(bits: u64) -> Self = Self(u32x4_splat(bits as u32));
        fn shift_up(self, by: u32) -> Self = Self(u32x4_shl(self.0, by));
        fn shift_down(self, by: u32) -> Self = Self(u32x4_shr(self.0, by));
        fn rotate_up(self, by: u32) -> Self = self.shift_up(by) | self.shift_down(32 - by);
        fn add(self, other: Self) -> Self = Self(u32x4_add(self.0, other.0));
        fn ones(self) -> Self = Self::total_ones([self]);
        fn any(self) -> bool = v128_any_true(self.0);
        fn or_if_empty(self, fallback: Self) -> Self = self | fallback.unless(self);
        fn unless(self, other: Self) -> Self = self & other.is_empty();
    }
}

impl Lanes for U32x4 {
    type Word = u32;

    const LANES: usize = 4;

    #[inline(always)]
    fn store_joined<const N: usize>(words: [Self; N], to: &mut [u128]) {
        let [a, b, c, d] = [words[0].0, words[1].0, words[2].0, words[3].0];
        let first = [u32x4_shuffle::<0, 4, 1, 5>(a, b), u32x4_shuffle::<0, 4, 1, 5>(c, d)];
        let last = [u32x4_shuffle::<2, 6, 3, 7>(a, b), u32x4_shuffle::<2, 6, 3, 7>(c, d)];
        U64x2::store_joined(first.map(U64x2), to);
        U64x2::store_joined(last.map(U64x2), &mut to[2..]);
    }

    intrinsics! {
        fn load(from: &[u32]) -> Self = Self(v128_load(from[..4].as_ptr().cast()));
        fn store(self, to: &mut [u32]) = v128_store(to[..4].as_mut_ptr().cast(), self.0);
        fn load_narrow(from: &[u32]) -> Self = Self::load(from);
        fn store_narrow(self, to: &mut [u32]) = self.store(to);
        fn sub(self, other: Self) -> Self = Self(u32x4_sub(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(u32x4_mul(self.0, other.0));
        fn equals(self, other: Self) -> Self = Self(u32x4_eq(self.0, other.0));
        fn below(self, other: Self) -> Self = Self(u32x4_lt(self.0, other.0));
        fn occupied(self) -> u32 = u32::from(u32x4_bitmask(self.is_empty().0)) ^ 0xf;
        fn compress(self, lanes: u32) -> Self = Self(shuffle(self.0, &OF_FOUR[lanes as usize % 16]));
    }
}

#[derive(Clone, Copy)]
pub(super) struct U64x2(v128);

bit_operators!(U64x2, v128_and, v128_or, v128_xor);

impl Bits for U64x2 {
    #[inline(always)]
    fn total_ones<const N: usize>(sets: [Self; N]) -> Self {
        Self(sum_wide(
            sets.into_iter().fold(U32x4::splat(0), |bytes, set| bytes.add(count_bytes(U32x4(set.0)))),
        ))
    }

    intrinsics! {
        fn splat(bits: u64) -> Self = Self(u64x2_splat(bits));
        fn shift_up(self, by: u32) -> Self = Self(u64x2_shl(self.0, by));
        fn shift_down(self, by: u32) -> Self = Self(u64x2_shr(self.0, by));
        fn rotate_up(self, by: u32) -> Self = self.shift_up(by) | self.shift_down(64 - by);
        fn add(self, other: Self) -> Self = Self(u64x2_add(self.0, other.0));
        fn ones(self) -> Self = Self::total_ones([self]);
        fn any(self) -> bool = v128_any_true(self.0);
        fn or_if_empty(self, fallback: Self) -> Self = self | fallback.unless(self);
        fn unless(self, other: Self) -> Self = self & other.is_empty();
    }
}

impl Lanes for U64x2 {
    type Word = u64;

    const LANES: usize = 2;

    #[inline(always)]
    fn store_joined<const N: usize>(words: [Self; N], to: &mut [u128]) {
        let (low, high) = (words[0].0, words[1].0);
        let joined = [u64x2_shuffle::<0, 2>(low, high), u64x2_shuffle::<1, 3>(low, high)];
        // SAFETY: see the module `cpu`.
        unsafe { to[..2].as_mut_ptr().cast::<[v128; 2]>().write_unaligned(joined) }
    }

    intrinsics! {
        fn load(from: &[u64]) -> Self = Self(v128_load(from[..2].as_ptr().cast()));
        fn store(self, to: &mut [u64]) = v128_store(to[..2].as_mut_ptr().cast(), self.0);
        fn load_narrow(from: &[u32]) -> Self = Self(u64x2_load_extend_u32x2(from[..2].as_ptr()));
        fn store_narrow(self, to: &mut [u32]) =
            to[..2].copy_from_slice(&[u32x4_extract_lane::<0>(self.0), u32x4_extract_lane::<2>(self.0)]);
        fn sub(self, other: Self) -> Self = Self(u64x2_sub(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(u32x4_mul(self.0, other.0));
        fn equals(self, other: Self) -> Self = Self(u64x2_eq(self.0, other.0));
        fn below(self, other: Self) -> Self = {
            let sign = Self::splat(1 << 63);
            Self(i64x2_lt((self ^ sign).0, (other ^ sign).0))
        };
        fn occupied(self) -> u32 = u32::from(u64x2_bitmask(self.is_empty().0)) ^ 0b11;
        fn compress(self, lanes: u32) -> Self = Self(shuffle(self.0, &OF_TWO[lanes as usize % 4]));
    }
}
