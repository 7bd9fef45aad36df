//! The sets of vector instructions that this build has code for.

use super::lanes::Kernel;
use super::spread::ByteKernel;

/// A set of vector instructions that this CPU was found to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VectorSet(Instructions);

/// Only those of the target exist, so every match on them is exhaustive, and none is assumed to include another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl VectorSet {
    /// Those at hand, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets: [Option<Instructions>; _] = [
            #[cfg(target_arch = "x86_64")]
            super::x86::has_avx2().then_some(Instructions::Avx2),
            #[cfg(target_arch = "x86_64")]
            super::x86::has_avx512().then_some(Instructions::Avx512),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Some(Instructions::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Instructions::Simd128),
        ];
        sets.into_iter().flatten().map(Self)
    }

    pub const fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "avx512",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Instructions::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128 => "simd128",
        }
    }

    #[inline]
    #[allow(unused_variables, reason = "a target may have no vector set")]
    pub fn run<K: Kernel>(self, kernel: K) {
        match self.0 {
            // SAFETY: `available` alone makes a `VectorSet`, and it has found these instructions.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { super::avx2::run(kernel) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { super::avx512::run(kernel) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Instructions::Neon => super::neon::run(kernel),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128 => super::simd128::run(kernel),
        }
    }

    #[inline]
    #[allow(unused_variables, reason = "a target may have no vector set")]
    pub fn run_on_bytes<K: ByteKernel>(self, kernel: K) {
        match self.0 {
            // SAFETY: as above, and `has_avx512` asks for AVX2 too.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 | Instructions::Avx512 => unsafe { super::avx2_bytes::run(kernel) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Instructions::Neon => super::neon::run_on_bytes(kernel),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128 => super::simd128::run_on_bytes(kernel),
        }
    }
}
