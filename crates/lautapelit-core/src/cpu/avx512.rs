//! Vectors of 512 bits.

use core::arch::x86_64::*;

use super::avx2::join_narrow;
use super::lanes::{Kernel, Lanes, Vectors, bit_operators, intrinsics};
use crate::cpu::bits::Bits;

#[target_feature(enable = "avx512f,avx512dq,avx512vpopcntdq,avx2,popcnt,bmi1,bmi2")]
pub(super) fn run(kernel: impl Kernel) {
    kernel.run::<Avx512>();
}

#[target_feature(enable = "avx512f,avx512dq,avx512vpopcntdq,avx2,popcnt,bmi1,bmi2")]
#[inline(never)]
fn enable<R>(work: impl FnOnce() -> R) -> R {
    work()
}

struct Avx512;

impl Vectors for Avx512 {
    type Narrow = U32x16;
    type Wide = U64x8;
}

intrinsics! {
    fn low_half(vector: __m512i) -> __m256i = _mm512_castsi512_si256(vector);
    fn high_half(vector: __m512i) -> __m256i = _mm512_extracti64x4_epi64::<1>(vector);
}

#[derive(Clone, Copy)]
struct U32x16(__m512i);

bit_operators!(U32x16, _mm512_and_epi32, _mm512_or_epi32, _mm512_xor_epi32);

impl Bits for U32x16 {
    const ROTATES: bool = true;

    intrinsics! {
        fn splat(bits: u64) -> Self = Self(_mm512_set1_epi32(bits as i32));
        fn shift_up(self, by: u32) -> Self = Self(_mm512_sllv_epi32(self.0, Self::splat(by.into()).0));
        fn shift_down(self, by: u32) -> Self = Self(_mm512_srlv_epi32(self.0, Self::splat(by.into()).0));
        fn rotate_up(self, by: u32) -> Self = Self(_mm512_rolv_epi32(self.0, Self::splat(by.into()).0));
        fn add(self, other: Self) -> Self = Self(_mm512_add_epi32(self.0, other.0));
        fn ones(self) -> Self = Self(_mm512_popcnt_epi32(self.0));
        fn any(self) -> bool = _mm512_test_epi32_mask(self.0, self.0) != 0;
        fn or_if_empty(self, fallback: Self) -> Self =
            Self(_mm512_mask_mov_epi32(fallback.0, self.occupied() as u16, self.0));
        fn unless(self, other: Self) -> Self = Self(_mm512_maskz_mov_epi32(_mm512_testn_epi32_mask(other.0, other.0), self.0));
    }
}

impl Lanes for U32x16 {
    type Word = u32;

    const LANES: usize = 16;

    #[inline(always)]
    fn store_joined<const N: usize>(words: [Self; N], to: &mut [u128]) {
        let [a, b, c, d] = [words[0].0, words[1].0, words[2].0, words[3].0];
        join_narrow([low_half(a), low_half(b), low_half(c), low_half(d)], to);
        join_narrow([high_half(a), high_half(b), high_half(c), high_half(d)], &mut to[8..]);
    }

    intrinsics! {
        fn enable<R>(work: impl FnOnce() -> R) -> R = enable(work);
        fn load(from: &[u32]) -> Self = Self(_mm512_loadu_si512(from[..16].as_ptr().cast()));
        fn store(self, to: &mut [u32]) = _mm512_storeu_si512(to[..16].as_mut_ptr().cast(), self.0);
        fn load_narrow(from: &[u32]) -> Self = Self(_mm512_loadu_si512(from[..16].as_ptr().cast()));
        fn store_narrow(self, to: &mut [u32]) = _mm512_storeu_si512(to[..16].as_mut_ptr().cast(), self.0);
        fn sub(self, other: Self) -> Self = Self(_mm512_sub_epi32(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(_mm512_mullo_epi32(self.0, other.0));
        fn equals(self, other: Self) -> Self = Self(_mm512_movm_epi32(_mm512_cmpeq_epi32_mask(self.0, other.0)));
        fn below(self, other: Self) -> Self = Self(_mm512_movm_epi32(_mm512_cmplt_epu32_mask(self.0, other.0)));
        fn occupied(self) -> u32 = _mm512_test_epi32_mask(self.0, self.0).into();
        fn compress(self, lanes: u32) -> Self = Self(_mm512_mask_compress_epi32(self.0, lanes as u16, self.0));
    }
}

#[derive(Clone, Copy)]
struct U64x8(__m512i);

bit_operators!(U64x8, _mm512_and_epi64, _mm512_or_epi64, _mm512_xor_epi64);

impl Bits for U64x8 {
    const ROTATES: bool = true;

    intrinsics! {
        fn splat(bits: u64) -> Self = Self(_mm512_set1_epi64(bits as i64));
        fn shift_up(self, by: u32) -> Self = Self(_mm512_sllv_epi64(self.0, Self::splat(by.into()).0));
        fn shift_down(self, by: u32) -> Self = Self(_mm512_srlv_epi64(self.0, Self::splat(by.into()).0));
        fn rotate_up(self, by: u32) -> Self = Self(_mm512_rolv_epi64(self.0, Self::splat(by.into()).0));
        fn add(self, other: Self) -> Self = Self(_mm512_add_epi64(self.0, other.0));
        fn ones(self) -> Self = Self(_mm512_popcnt_epi64(self.0));
        fn any(self) -> bool = _mm512_test_epi64_mask(self.0, self.0) != 0;
        fn or_if_empty(self, fallback: Self) -> Self =
            Self(_mm512_mask_mov_epi64(fallback.0, self.occupied() as u8, self.0));
        fn unless(self, other: Self) -> Self = Self(_mm512_maskz_mov_epi64(_mm512_testn_epi64_mask(other.0, other.0), self.0));
    }
}

impl Lanes for U64x8 {
    type Word = u64;

    const LANES: usize = 8;

    intrinsics! {
        fn enable<R>(work: impl FnOnce() -> R) -> R = enable(work);
        fn load(from: &[u64]) -> Self = Self(_mm512_loadu_si512(from[..8].as_ptr().cast()));
        fn store(self, to: &mut [u64]) = _mm512_storeu_si512(to[..8].as_mut_ptr().cast(), self.0);
        fn load_narrow(from: &[u32]) -> Self = Self(_mm512_cvtepu32_epi64(_mm256_loadu_si256(from[..8].as_ptr().cast())));
        fn store_narrow(self, to: &mut [u32]) = _mm256_storeu_si256(to[..8].as_mut_ptr().cast(), _mm512_cvtepi64_epi32(self.0));
        fn sub(self, other: Self) -> Self = Self(_mm512_sub_epi64(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(_mm512_mul_epu32(self.0, other.0));
        fn equals(self, other: Self) -> Self = Self(_mm512_movm_epi64(_mm512_cmpeq_epi64_mask(self.0, other.0)));
        fn below(self, other: Self) -> Self = Self(_mm512_movm_epi64(_mm512_cmplt_epu64_mask(self.0, other.0)));
        fn occupied(self) -> u32 = _mm512_test_epi64_mask(self.0, self.0).into();
        fn compress(self, lanes: u32) -> Self = Self(_mm512_mask_compress_epi64(self.0, lanes as u8, self.0));
    }
}
