//! The instruction sets that batches can run on.

use core::fmt;
use core::str::FromStr;

#[cfg(feature = "alloc")]
use super::spread::{BitByBit, ByteKernel};
#[cfg(feature = "simd")]
use super::vector_set::VectorSet;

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
pub struct Backend {
    #[cfg(feature = "simd")]
    vectors: Option<VectorSet>,
}

impl Backend {
    /// One position at a time. It runs everywhere.
    pub const SCALAR: Self = Self {
        #[cfg(feature = "simd")]
        vectors: None,
    };

    /// The fastest one at hand.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self::SCALAR)
    }

    /// Those at hand, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let all = core::iter::once(Self::SCALAR);
        #[cfg(feature = "simd")]
        let all = all.chain(VectorSet::available().map(|set| Self { vectors: Some(set) }));
        all
    }

    /// The name that it parses from.
    pub const fn name(self) -> &'static str {
        #[cfg(feature = "simd")]
        if let Some(set) = self.vectors {
            return set.name();
        }
        "scalar"
    }

    /// Runs a kernel with this back end's way of spreading bits.
    #[cfg(feature = "alloc")]
    pub(crate) fn run_on_bytes(self, kernel: impl ByteKernel) {
        #[cfg(feature = "simd")]
        if let Some(set) = self.vectors {
            return set.run_on_bytes(kernel);
        }
        kernel.run::<BitByBit>();
    }

    /// Its vector instructions, unless it is the scalar one.
    #[cfg(feature = "simd")]
    pub(crate) const fn vectors(self) -> Option<VectorSet> {
        self.vectors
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
