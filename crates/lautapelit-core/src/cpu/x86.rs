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

/// Whether it has all that [`run_modern`] uses.
#[cfg(all(feature = "std", not(target_feature = "bmi2")))]
#[inline(always)]
pub fn is_modern() -> bool {
    use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

    /// One flag to test, where the standard library has five.
    static KNOWN_MODERN: AtomicBool = AtomicBool::new(false);

    #[cold]
    fn detect() -> bool {
        has_avx2() && has!("lzcnt") && {
            KNOWN_MODERN.store(true, Relaxed);
            true
        }
    }
    KNOWN_MODERN.load(Relaxed) || detect()
}

#[cfg(all(feature = "std", not(target_feature = "bmi2")))]
#[target_feature(enable = "avx2,popcnt,lzcnt,bmi1,bmi2")]
#[inline(never)]
pub fn run_modern<R>(work: impl FnOnce() -> R) -> R {
    work()
}
