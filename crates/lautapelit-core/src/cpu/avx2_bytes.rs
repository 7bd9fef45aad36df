//! Spreading bits into bytes, 32 at a time. Memory sets the pace, so AVX-512 uses this too.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::spread::{ByteKernel, CellMap, Spread, by_vectors};

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
pub(super) fn run(kernel: impl ByteKernel) {
    kernel.run::<Shuffle>();
}

struct Shuffle;

impl Spread for Shuffle {
    #[inline(always)]
    fn spread<T, const N: usize>(bits: u64, map: &CellMap, cells: &mut [T; N], convert: impl Fn(u8) -> T) {
        by_vectors(
            map,
            cells,
            convert,
            #[inline(always)]
            // SAFETY: see the module `cpu`. Any 32 bytes are a vector, and the reverse.
            |&bytes: &[u8; 32], &masks| unsafe {
                let picked = _mm256_shuffle_epi8(
                    _mm256_set1_epi64x(bits as i64),
                    transmute::<[u8; 32], __m256i>(bytes),
                );
                let masked = _mm256_and_si256(picked, transmute::<[u8; 32], __m256i>(masks));
                transmute::<__m256i, [u8; 32]>(_mm256_min_epu8(masked, _mm256_set1_epi8(1)))
            },
        );
    }
}
