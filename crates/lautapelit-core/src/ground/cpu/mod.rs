//! Choosing instructions at run time. This module holds all the `unsafe` code of the workspace.
//!
//! The one hazard is running an instruction that the CPU lacks. The vector types are private to this
//! module, and other code meets them only as the type argument of [`Kernel::run`]. That is called from
//! [`Backend::run`] alone, and a `Backend` cannot be made for instructions that were not detected.
//! Loads and stores go through slices whose length is checked.

#![allow(unsafe_code)]

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx512;
pub mod backend;
#[cfg(feature = "simd")]
pub(crate) mod lanes;

/// The most lanes that any vector has.
#[cfg(feature = "alloc")]
pub(crate) const MOST_LANES: usize = 16;

/// What a CPU can do. Each tier includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Tier {
    Baseline,
    /// With popcount and BMI 1 and 2.
    Avx2,
    /// With its vector popcount, which the earliest AVX-512 CPUs lack.
    Avx512,
}

impl Tier {
    const ALL: [Self; 3] = [Self::Baseline, Self::Avx2, Self::Avx512];

    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    #[inline(always)]
    fn detected() -> Self {
        use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

        static CACHE: AtomicU8 = AtomicU8::new(u8::MAX);

        #[cold]
        fn detect() -> Tier {
            use std::is_x86_feature_detected as has;

            let avx2 = has!("avx2") && has!("popcnt") && has!("bmi1") && has!("bmi2");
            let avx512 = has!("avx512f") && has!("avx512dq") && has!("avx512vpopcntdq");
            let tier = Tier::ALL[usize::from(avx2) + usize::from(avx2 && avx512)];
            CACHE.store(tier as u8, Relaxed);
            tier
        }
        Self::ALL.get(usize::from(CACHE.load(Relaxed))).copied().unwrap_or_else(detect)
    }

    /// Without `std` there is no asking the CPU, so this is what the build was promised.
    #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
    #[inline(always)]
    fn detected() -> Self {
        let avx2 = cfg!(all(
            target_feature = "avx2",
            target_feature = "popcnt",
            target_feature = "bmi1",
            target_feature = "bmi2"
        ));
        let avx512 = cfg!(all(target_feature = "avx512dq", target_feature = "avx512vpopcntdq"));
        Self::ALL[usize::from(avx2) + usize::from(avx2 && avx512)]
    }
}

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
    #[cfg(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2")))]
    {
        #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
        fn modern<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // Out of line, so that callers do not set up a frame for a copy that they seldom run.
        #[inline(never)]
        fn baseline<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the tier has those four features.
        if Tier::detected() >= Tier::Avx2 { unsafe { modern(work) } } else { baseline(work) }
    }
    #[cfg(not(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2"))))]
    work()
}
