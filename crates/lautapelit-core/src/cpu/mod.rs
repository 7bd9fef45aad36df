//! Bits and vectors, and choosing instructions at run time. This module holds all the `unsafe` code of the crate.
//!
//! The one hazard is running an instruction that the CPU lacks. The vector types are private to this
//! module, and other code meets them only as the type argument of `Kernel::run` or `ByteKernel::run`. Those are
//! called by a `Backend` alone, which cannot be made for instructions that were not detected.
//! NEON and simd128 need no detecting: they are built only where the target is known to have them.
//! Loads and stores go through slices whose length is checked.

#![allow(unsafe_code)]

#[macro_use]
mod inlining;

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx512;
pub mod backend;
pub mod bit_field;
pub mod bits;
#[cfg(all(feature = "simd", any(target_feature = "neon", target_feature = "simd128")))]
mod compressions;
#[cfg(feature = "simd")]
pub mod lanes;
#[cfg(all(feature = "simd", target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(all(feature = "simd", target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(feature = "alloc")]
pub mod spread;
#[cfg(all(
    target_arch = "x86_64",
    any(feature = "simd", all(feature = "std", not(target_feature = "bmi2")))
))]
mod x86;

/// The most lanes that any vector has.
#[cfg(feature = "alloc")]
pub(crate) const MOST_LANES: usize = 16;

/// Runs `work` with this CPU's popcount and bit instructions, which a default x86-64 build leaves out.
///
/// Only code that is inlined into `work` gains, as [`Position`](crate::Position)'s hot methods are. Mark
/// the closure `#[inline(always)]`, and in a recursive function wrap its body. The check costs about a
/// nanosecond. On other CPUs this just calls `work`.
///
/// ```
/// use lautapelit_core::{Myllari, Position, accelerate};
///
/// let start = Myllari::new();
/// assert_eq!(accelerate(#[inline(always)] || start.count_moves()), 24);
/// ```
#[inline(always)]
pub fn accelerate<R>(work: impl FnOnce() -> R) -> R {
    match Modern::detect() {
        Some(cpu) => cpu.run(work),
        None => out_of_line(work),
    }
}

/// Proof that the CPU has the instructions that [`accelerate`] adds. With it, large work needs no second copy for the
/// CPUs that lack them, which can share a slow one.
#[derive(Clone, Copy)]
pub(crate) struct Modern(());

impl Modern {
    #[inline(always)]
    pub(crate) fn detect() -> Option<Self> {
        #[cfg(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2")))]
        return x86::is_modern().then_some(Self(()));
        #[cfg(not(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2"))))]
        Some(Self(()))
    }

    #[inline(always)]
    pub(crate) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2")))]
        // SAFETY: only `detect` makes a `Modern`, and it has found the instructions.
        return unsafe { x86::run_modern(work) };
        #[cfg(not(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2"))))]
        out_of_line(work)
    }
}

/// Inlining nested calls of [`accelerate`] into each other makes functions that take LLVM many minutes.
#[inline(never)]
pub(crate) fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Tells the CPU that an address will soon be used, where stable Rust can. It need not be a valid one.
#[cfg(feature = "alloc")]
#[inline(always)]
#[allow(unused_variables, reason = "only x86-64 takes the hint")]
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: the target has SSE, and a prefetch accesses nothing, whatever the address.
    unsafe {
        core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
}
