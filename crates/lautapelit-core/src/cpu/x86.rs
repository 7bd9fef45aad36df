//! What an x86-64 CPU has beyond the baseline.

/// Asks the CPU. Without `std` there is no asking it, so the answer is what the build was promised.
macro_rules! has {
    ($($feature:tt),*) => {{
        #[cfg(feature = "std")]
        let found = $(std::is_x86_feature_detected!($feature))&&*;
        #[cfg(not(feature = "std"))]
        let found = cfg!(all($(target_feature = $feature),*));
        found
    }};
}

/// With popcount and BMI 1 and 2.
pub fn has_avx2() -> bool {
    has!("avx2", "popcnt", "bmi1", "bmi2")
}

/// With its vector popcount, which the earliest AVX-512 CPUs lack.
#[cfg(feature = "simd")]
pub fn has_avx512() -> bool {
    has_avx2() && has!("avx512f", "avx512dq", "avx512vpopcntdq")
}

/// Runs `work` compiled for AVX2 and the bit instructions, if the CPU has them.
#[cfg(all(feature = "std", not(target_feature = "bmi2")))]
#[inline(always)]
pub fn accelerate<R>(work: impl FnOnce() -> R) -> R {
    use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

    /// One flag to test, where the standard library has four.
    static KNOWN_MODERN: AtomicBool = AtomicBool::new(false);

    #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
    fn modern<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
    #[cold]
    fn detect() -> bool {
        has_avx2() && {
            KNOWN_MODERN.store(true, Relaxed);
            true
        }
    }
    // SAFETY: `has_avx2` has found those four features.
    if KNOWN_MODERN.load(Relaxed) || detect() { unsafe { modern(work) } } else { super::out_of_line(work) }
}
