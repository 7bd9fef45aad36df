//! Arm's vectors of 128 bits. The module is built only for targets that always have them.

use core::arch::aarch64::*;
use core::mem::transmute;

use super::compressions::{OF_FOUR, OF_TWO};
use super::lanes::{Lanes, Vectors, bit_operators, intrinsics};
use super::spread::{CellMap, Spread, by_vectors};
use crate::cpu::bits::Bits;

pub(super) struct Neon;

impl Vectors for Neon {
    type Narrow = U32x4;
    type Wide = U64x2;
}

impl Spread for Neon {
    #[inline(always)]
    fn spread<T, const N: usize>(bits: u64, map: &CellMap, cells: &mut [T; N], convert: impl Fn(u8) -> T) {
        by_vectors(bits, map, cells, convert, select);
    }
}

intrinsics! {
    fn shuffle(bytes: uint8x16_t, order: &[u8; 16]) -> uint8x16_t = vqtbl1q_u8(bytes, vld1q_u8(order.as_ptr()));

    fn select(bits: u64, bytes: &[u8; 16], masks: &[u8; 16]) -> [u8; 16] = {
        let masked = vandq_u8(shuffle(vreinterpretq_u8_u64(vdupq_n_u64(bits)), bytes), vld1q_u8(masks.as_ptr()));
        transmute::<uint8x16_t, [u8; 16]>(vminq_u8(masked, vdupq_n_u8(1)))
    };

    fn count_bytes(parts: U32x4) -> U32x4 = U32x4(vreinterpretq_u32_u8(vcntq_u8(vreinterpretq_u8_u32(parts.0))));
    fn sum_narrow(bytes: U32x4) -> uint32x4_t = vpaddlq_u16(vpaddlq_u8(vreinterpretq_u8_u32(bytes.0)));
    fn sum_wide(bytes: U32x4) -> uint64x2_t = vpaddlq_u32(sum_narrow(bytes));
}

#[derive(Clone, Copy)]
pub(super) struct U32x4(uint32x4_t);

bit_operators!(U32x4, vandq_u32, vorrq_u32, veorq_u32);

impl Bits for U32x4 {
    #[inline(always)]
    fn total_ones<const N: usize>(sets: [Self; N]) -> Self {
        Self(sum_narrow(sets.into_iter().fold(U32x4::splat(0), |bytes, set| bytes.add(count_bytes(set)))))
    }

    intrinsics! {
        fn splat(bits: u64) -> Self = Self(vdupq_n_u32(bits as u32));
        fn shift_up(self, by: u32) -> Self = Self(vshlq_u32(self.0, vdupq_n_s32(by as i32)));
        fn shift_down(self, by: u32) -> Self = Self(vshlq_u32(self.0, vdupq_n_s32(-(by as i32))));
        fn rotate_up(self, by: u32) -> Self = self.shift_up(by) | self.shift_down(32 - by);
        fn add(self, other: Self) -> Self = Self(vaddq_u32(self.0, other.0));
        fn ones(self) -> Self = Self::total_ones([self]);
        fn any(self) -> bool = vgetq_lane_u64::<0>(vreinterpretq_u64_u32(vpmaxq_u32(self.0, self.0))) != 0;
        fn or_if_empty(self, fallback: Self) -> Self = self | fallback.unless(self);
        fn unless(self, other: Self) -> Self = self & other.is_empty();
        fn blend(self, yes: Self, no: Self) -> Self = Self(vbslq_u32(self.0, yes.0, no.0));
    }
}

impl Lanes for U32x4 {
    type Word = u32;

    const LANES: usize = 4;

    #[inline(always)]
    fn store_joined<const N: usize>(words: [Self; N], to: &mut [u128]) {
        // SAFETY: see the module `cpu`.
        unsafe {
            vst4q_u32(
                to[..4].as_mut_ptr().cast(),
                uint32x4x4_t(words[0].0, words[1].0, words[2].0, words[3].0),
            )
        }
    }

    intrinsics! {
        fn load(from: &[u32]) -> Self = Self(vld1q_u32(from[..4].as_ptr()));
        fn store(self, to: &mut [u32]) = vst1q_u32(to[..4].as_mut_ptr(), self.0);
        fn load_narrow(from: &[u32]) -> Self = Self::load(from);
        fn store_narrow(self, to: &mut [u32]) = self.store(to);
        fn sub(self, other: Self) -> Self = Self(vsubq_u32(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(vmulq_u32(self.0, other.0));
        fn equals(self, other: Self) -> Self = Self(vceqq_u32(self.0, other.0));
        fn below(self, other: Self) -> Self = Self(vcltq_u32(self.0, other.0));
        fn occupied(self) -> u32 = vaddvq_u32((Self::load(&[1, 2, 4, 8]) & !self.is_empty()).0);
        fn compress(self, lanes: u32) -> Self =
            Self(vreinterpretq_u32_u8(shuffle(vreinterpretq_u8_u32(self.0), &OF_FOUR[lanes as usize % 16])));
    }
}

#[derive(Clone, Copy)]
pub(super) struct U64x2(uint64x2_t);

impl U64x2 {
    intrinsics! { fn parts(self) -> U32x4 = U32x4(vreinterpretq_u32_u64(self.0)); }
}

bit_operators!(U64x2, vandq_u64, vorrq_u64, veorq_u64);

impl Bits for U64x2 {
    #[inline(always)]
    fn total_ones<const N: usize>(sets: [Self; N]) -> Self {
        Self(sum_wide(
            sets.into_iter().fold(U32x4::splat(0), |bytes, set| bytes.add(count_bytes(set.parts()))),
        ))
    }

    intrinsics! {
        fn splat(bits: u64) -> Self = Self(vdupq_n_u64(bits));
        fn shift_up(self, by: u32) -> Self = Self(vshlq_u64(self.0, vdupq_n_s64(by.into())));
        fn shift_down(self, by: u32) -> Self = Self(vshlq_u64(self.0, vdupq_n_s64(-i64::from(by))));
        fn rotate_up(self, by: u32) -> Self = self.shift_up(by) | self.shift_down(64 - by);
        fn add(self, other: Self) -> Self = Self(vaddq_u64(self.0, other.0));
        fn ones(self) -> Self = Self::total_ones([self]);
        fn any(self) -> bool = self.parts().any();
        fn or_if_empty(self, fallback: Self) -> Self = self | fallback.unless(self);
        fn unless(self, other: Self) -> Self = self & other.is_empty();
        fn blend(self, yes: Self, no: Self) -> Self = Self(vbslq_u64(self.0, yes.0, no.0));
    }
}

impl Lanes for U64x2 {
    type Word = u64;

    const LANES: usize = 2;

    #[inline(always)]
    fn store_joined<const N: usize>(words: [Self; N], to: &mut [u128]) {
        // SAFETY: see the module `cpu`.
        unsafe { vst2q_u64(to[..2].as_mut_ptr().cast(), uint64x2x2_t(words[0].0, words[1].0)) }
    }

    intrinsics! {
        fn load(from: &[u64]) -> Self = Self(vld1q_u64(from[..2].as_ptr()));
        fn store(self, to: &mut [u64]) = vst1q_u64(to[..2].as_mut_ptr(), self.0);
        fn load_narrow(from: &[u32]) -> Self = Self(vmovl_u32(vld1_u32(from[..2].as_ptr())));
        fn store_narrow(self, to: &mut [u32]) = vst1_u32(to[..2].as_mut_ptr(), vmovn_u64(self.0));
        fn sub(self, other: Self) -> Self = Self(vsubq_u64(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(vmull_u32(vmovn_u64(self.0), vmovn_u64(other.0)));
        fn equals(self, other: Self) -> Self = Self(vceqq_u64(self.0, other.0));
        fn below(self, other: Self) -> Self = Self(vcltq_u64(self.0, other.0));
        fn occupied(self) -> u32 = vaddvq_u64((Self::load(&[1, 2]) & !self.is_empty()).0) as u32;
        fn compress(self, lanes: u32) -> Self =
            Self(vreinterpretq_u64_u8(shuffle(vreinterpretq_u8_u64(self.0), &OF_TWO[lanes as usize % 4])));
    }
}
