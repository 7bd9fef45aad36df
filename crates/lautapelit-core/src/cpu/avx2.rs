//! Vectors of 256 bits. AVX2 has no rotation, popcount or compression, so those are built here.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::lanes::{Kernel, Lanes, Vectors, bit_operators, intrinsics};
use super::spread::{ByteKernel, CellMap, Spread, by_vectors};
use crate::cpu::bits::Bits;

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
pub(super) fn run(kernel: impl Kernel) {
    kernel.run::<Avx2>();
}

/// Memory sets the pace, so AVX-512 uses this too.
#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
pub(super) fn run_on_bytes(kernel: impl ByteKernel) {
    kernel.run::<Avx2>();
}

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
#[inline(never)]
fn enable<R>(work: impl FnOnce() -> R) -> R {
    work()
}

struct Avx2;

impl Vectors for Avx2 {
    type Narrow = U32x8;
    type Wide = U64x4;
}

impl Spread for Avx2 {
    #[inline(always)]
    fn spread<T, const N: usize>(bits: u64, map: &CellMap, cells: &mut [T; N], convert: impl Fn(u8) -> T) {
        by_vectors(bits, map, cells, convert, select);
    }
}

/// For each set of lanes, which 32-bit parts to move to the front, four bits each.
const fn compressions<const SETS: usize>() -> [u32; SETS] {
    let parts_per_lane = 8 / SETS.ilog2();
    let (mut table, mut lanes) = ([0; SETS], 0);
    while lanes < SETS {
        let mut part = 8;
        while part > 0 {
            part -= 1;
            if lanes >> (part / parts_per_lane) & 1 != 0 {
                table[lanes] = table[lanes] << 4 | part;
            }
        }
        lanes += 1;
    }
    table
}

const NARROW_COMPRESSIONS: &[u32; 256] = &compressions();
const WIDE_COMPRESSIONS: &[u32; 16] = &compressions();

intrinsics! {
    fn permute(parts: __m256i, order: u32) -> __m256i = {
        let order = _mm256_srlv_epi32(_mm256_set1_epi32(order as i32), _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
        _mm256_permutevar8x32_epi32(parts, order)
    };

    fn select(bits: u64, bytes: &[u8; 32], masks: &[u8; 32]) -> [u8; 32] = {
        let picked = _mm256_shuffle_epi8(_mm256_set1_epi64x(bits as i64), _mm256_loadu_si256(bytes.as_ptr().cast()));
        let masked = _mm256_and_si256(picked, _mm256_loadu_si256(masks.as_ptr().cast()));
        transmute::<__m256i, [u8; 32]>(_mm256_min_epu8(masked, _mm256_set1_epi8(1)))
    };

    fn sum_narrow(bytes: __m256i) -> __m256i =
        _mm256_madd_epi16(_mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)), _mm256_set1_epi16(1));
    fn sum_wide(bytes: __m256i) -> __m256i = _mm256_sad_epu8(bytes, _mm256_setzero_si256());

    fn count_bytes(bytes: __m256i) -> __m256i = {
        let ones = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        let low = _mm256_and_si256(bytes, _mm256_set1_epi8(15));
        let high = _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), _mm256_set1_epi8(15));
        _mm256_add_epi8(_mm256_shuffle_epi8(ones, low), _mm256_shuffle_epi8(ones, high))
    };
}

/// Stores the lanes of four vectors of 32-bit words as eight numbers.
#[inline(always)]
pub(super) fn join_narrow([a, b, c, d]: [__m256i; 4], to: &mut [u128]) {
    // SAFETY: see the module `cpu`.
    let [first, second, third, fourth] = unsafe {
        let low = [_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d)];
        let high = [_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d)];
        [
            _mm256_unpacklo_epi64(low[0], low[1]),
            _mm256_unpackhi_epi64(low[0], low[1]),
            _mm256_unpacklo_epi64(high[0], high[1]),
            _mm256_unpackhi_epi64(high[0], high[1]),
        ]
    };
    store_halves(first, second, 4, &mut to[..6]);
    store_halves(third, fourth, 4, &mut to[2..8]);
}

intrinsics! {
    fn store_halves(first: __m256i, second: __m256i, apart: usize, to: &mut [u128]) = {
        _mm256_storeu_si256(to[..2].as_mut_ptr().cast(), _mm256_permute2x128_si256::<0x20>(first, second));
        _mm256_storeu_si256(to[apart..apart + 2].as_mut_ptr().cast(), _mm256_permute2x128_si256::<0x31>(first, second));
    };
}

/// The ones in each byte of some vectors together, which leaves only one sum across the bytes to be made.
#[inline(always)]
fn count_all_bytes<T, const N: usize>(sets: [T; N], bytes: impl Fn(T) -> __m256i) -> __m256i {
    let mut total = U32x8::splat(0);
    for set in sets {
        total = total.add(U32x8(count_bytes(bytes(set))));
    }
    total.0
}

#[derive(Clone, Copy)]
struct U32x8(__m256i);

bit_operators!(U32x8, _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);

impl Bits for U32x8 {
    #[inline(always)]
    fn total_ones<const N: usize>(sets: [Self; N]) -> Self {
        Self(sum_narrow(count_all_bytes(sets, |set| set.0)))
    }

    intrinsics! {
        fn splat(bits: u64) -> Self = Self(_mm256_set1_epi32(bits as i32));
        fn shift_up(self, by: u32) -> Self = Self(_mm256_sllv_epi32(self.0, Self::splat(by.into()).0));
        fn shift_down(self, by: u32) -> Self = Self(_mm256_srlv_epi32(self.0, Self::splat(by.into()).0));
        fn rotate_up(self, by: u32) -> Self = Self(_mm256_or_si256(self.shift_up(by).0, self.shift_down(32 - by).0));
        fn add(self, other: Self) -> Self = Self(_mm256_add_epi32(self.0, other.0));
        fn ones(self) -> Self = Self::total_ones([self]);
        fn any(self) -> bool = _mm256_testz_si256(self.0, self.0) == 0;
        fn or_if_empty(self, fallback: Self) -> Self = Self(_mm256_or_si256(self.0, (fallback & self.is_empty()).0));
        fn unless(self, other: Self) -> Self = self & other.is_empty();
    }
}

impl Lanes for U32x8 {
    type Word = u32;

    const LANES: usize = 8;

    #[inline(always)]
    fn store_joined<const N: usize>(words: [Self; N], to: &mut [u128]) {
        join_narrow([words[0].0, words[1].0, words[2].0, words[3].0], to);
    }

    intrinsics! {
        fn enable<R>(work: impl FnOnce() -> R) -> R = enable(work);
        fn load(from: &[u32]) -> Self = Self(_mm256_loadu_si256(from[..8].as_ptr().cast()));
        fn store(self, to: &mut [u32]) = _mm256_storeu_si256(to[..8].as_mut_ptr().cast(), self.0);
        fn load_narrow(from: &[u32]) -> Self = Self(_mm256_loadu_si256(from[..8].as_ptr().cast()));
        fn store_narrow(self, to: &mut [u32]) = _mm256_storeu_si256(to[..8].as_mut_ptr().cast(), self.0);
        fn sub(self, other: Self) -> Self = Self(_mm256_sub_epi32(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(_mm256_mullo_epi32(self.0, other.0));
        fn equals(self, other: Self) -> Self = Self(_mm256_cmpeq_epi32(self.0, other.0));
        fn below(self, other: Self) -> Self = {
            let sign = Self::splat(1 << 31);
            Self(_mm256_cmpgt_epi32((other ^ sign).0, (self ^ sign).0))
        };
        fn occupied(self) -> u32 = _mm256_movemask_ps(_mm256_castsi256_ps(self.is_empty().0)) as u32 ^ 0xff;
        fn compress(self, lanes: u32) -> Self = Self(permute(self.0, NARROW_COMPRESSIONS[lanes as usize % 256]));
    }
}

#[derive(Clone, Copy)]
struct U64x4(__m256i);

bit_operators!(U64x4, _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);

impl Bits for U64x4 {
    #[inline(always)]
    fn total_ones<const N: usize>(sets: [Self; N]) -> Self {
        Self(sum_wide(count_all_bytes(sets, |set| set.0)))
    }

    intrinsics! {
        fn splat(bits: u64) -> Self = Self(_mm256_set1_epi64x(bits as i64));
        fn shift_up(self, by: u32) -> Self = Self(_mm256_sllv_epi64(self.0, Self::splat(by.into()).0));
        fn shift_down(self, by: u32) -> Self = Self(_mm256_srlv_epi64(self.0, Self::splat(by.into()).0));
        fn rotate_up(self, by: u32) -> Self = Self(_mm256_or_si256(self.shift_up(by).0, self.shift_down(64 - by).0));
        fn add(self, other: Self) -> Self = Self(_mm256_add_epi64(self.0, other.0));
        fn ones(self) -> Self = Self::total_ones([self]);
        fn any(self) -> bool = _mm256_testz_si256(self.0, self.0) == 0;
        fn or_if_empty(self, fallback: Self) -> Self = Self(_mm256_or_si256(self.0, (fallback & self.is_empty()).0));
        fn unless(self, other: Self) -> Self = self & other.is_empty();
    }
}

impl Lanes for U64x4 {
    type Word = u64;

    const LANES: usize = 4;

    #[inline(always)]
    fn store_joined<const N: usize>(words: [Self; N], to: &mut [u128]) {
        let (low, high) = (words[0].0, words[1].0);
        // SAFETY: see the module `cpu`.
        unsafe { store_halves(_mm256_unpacklo_epi64(low, high), _mm256_unpackhi_epi64(low, high), 2, to) }
    }

    intrinsics! {
        fn enable<R>(work: impl FnOnce() -> R) -> R = enable(work);
        fn load(from: &[u64]) -> Self = Self(_mm256_loadu_si256(from[..4].as_ptr().cast()));
        fn store(self, to: &mut [u64]) = _mm256_storeu_si256(to[..4].as_mut_ptr().cast(), self.0);
        fn load_narrow(from: &[u32]) -> Self = Self(_mm256_cvtepu32_epi64(_mm_loadu_si128(from[..4].as_ptr().cast())));
        fn store_narrow(self, to: &mut [u32]) =
            _mm_storeu_si128(to[..4].as_mut_ptr().cast(), _mm256_castsi256_si128(permute(self.0, 0x6420)));
        fn sub(self, other: Self) -> Self = Self(_mm256_sub_epi64(self.0, other.0));
        fn mul(self, other: Self) -> Self = Self(_mm256_mul_epu32(self.0, other.0));
        fn equals(self, other: Self) -> Self = Self(_mm256_cmpeq_epi64(self.0, other.0));
        fn below(self, other: Self) -> Self = {
            let sign = Self::splat(1 << 63);
            Self(_mm256_cmpgt_epi64((other ^ sign).0, (self ^ sign).0))
        };
        fn occupied(self) -> u32 = _mm256_movemask_pd(_mm256_castsi256_pd(self.is_empty().0)) as u32 ^ 0xf;
        fn compress(self, lanes: u32) -> Self = Self(permute(self.0, WIDE_COMPRESSIONS[lanes as usize % 16]));
    }
}
