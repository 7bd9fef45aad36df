//! The instruction sets that batches can run on.

use core::fmt;
use core::str::FromStr;

#[cfg(feature = "simd")]
use super::lanes::Kernel;
#[cfg(feature = "alloc")]
use super::spread::{BitByBit, ByteKernel};

/// A way to run batches, environments and perft that this CPU and build have. All give the same results, but for the
/// order of a batch's successors.
///
/// It parses from `auto` and from these names. The vector ones need the `simd` feature.
///
/// | Name | Runs on |
/// |---|---|
/// | `scalar` | Anything |
/// | `avx2`, `avx512` | x86-64 CPUs that have them |
/// | `neon` | 64-bit Arm |
/// | `simd128` | WebAssembly that is built with `-C target-feature=+simd128` |
///
/// ```
/// use lautapelit_core::Backend;
///
/// assert_eq!("auto".parse(), Ok(Backend::best()));
/// assert_eq!(Backend::available().next(), Some(Backend::SCALAR));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Backend(Instructions);

/// Only those of the build exist, so every match on them is exhaustive, and none is assumed to include another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Instructions {
    Scalar,
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    Avx2,
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    Avx512,
    #[cfg(all(feature = "simd", target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
    #[cfg(all(feature = "simd", target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Backend {
    /// One position at a time. It runs everywhere.
    pub const SCALAR: Self = Self(Instructions::Scalar);

    /// The fastest one at hand.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self::SCALAR)
    }

    /// Those at hand, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let found: [Option<Instructions>; _] = [
            Some(Instructions::Scalar),
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            super::x86::has_avx2().then_some(Instructions::Avx2),
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            super::x86::has_avx512().then_some(Instructions::Avx512),
            #[cfg(all(
                feature = "simd",
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            ))]
            Some(Instructions::Neon),
            #[cfg(all(feature = "simd", target_arch = "wasm32", target_feature = "simd128"))]
            Some(Instructions::Simd128),
        ];
        found.into_iter().flatten().map(Self)
    }

    /// The name that it parses from.
    pub const fn name(self) -> &'static str {
        match self.0 {
            Instructions::Scalar => "scalar",
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            Instructions::Avx2 => "avx2",
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            Instructions::Avx512 => "avx512",
            #[cfg(all(
                feature = "simd",
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            ))]
            Instructions::Neon => "neon",
            #[cfg(all(feature = "simd", target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128 => "simd128",
        }
    }

    /// Runs a kernel with this back end's vectors. It must not be the scalar one.
    #[cfg(feature = "simd")]
    #[inline]
    #[allow(unused_variables, reason = "a target may have no vectors")]
    pub(crate) fn run(self, kernel: impl Kernel) {
        match self.0 {
            Instructions::Scalar => unreachable!("the scalar back end has no kernels"),
            // SAFETY: `available` alone makes a vector back end, and it has found these instructions.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { super::avx2::run(kernel) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { super::avx512::run(kernel) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Instructions::Neon => kernel.run::<super::neon::Neon>(),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128 => kernel.run::<super::simd128::Simd128>(),
        }
    }

    /// Runs a kernel with this back end's way of spreading bits.
    #[cfg(feature = "alloc")]
    pub(crate) fn run_on_bytes(self, kernel: impl ByteKernel) {
        match self.0 {
            Instructions::Scalar => kernel.run::<BitByBit>(),
            // SAFETY: as above, and `has_avx512` asks for AVX2 too.
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            Instructions::Avx2 | Instructions::Avx512 => unsafe { super::avx2::run_on_bytes(kernel) },
            #[cfg(all(
                feature = "simd",
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            ))]
            Instructions::Neon => kernel.run::<super::neon::Neon>(),
            #[cfg(all(feature = "simd", target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128 => kernel.run::<super::simd128::Simd128>(),
        }
    }
}

impl Default for Backend {
    fn default() -> Self {
        Self::best()
    }
}

impl FromStr for Backend {
    type Err = BackendError;

    fn from_str(name: &str) -> Result<Self, BackendError> {
        if name.eq_ignore_ascii_case("auto") {
            return Ok(Self::best());
        }
        Self::available().find(|backend| name.eq_ignore_ascii_case(backend.name())).ok_or(BackendError)
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The name is not that of a back end at hand. The message lists those that are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BackendError;

impl core::error::Error for BackendError {}

impl fmt::Display for BackendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this CPU and build have no such back end; those at hand are auto")?;
        Backend::available().try_for_each(|backend| write!(f, ", {backend}"))
    }
}
