//! The instruction sets that batches can run on.

use core::fmt;
use core::str::FromStr;

use super::Tier;
#[cfg(feature = "simd")]
use super::lanes::Kernel;

/// A way to run batches and perft that this CPU and build have. All give the same results, but for the
/// order of a batch's successors.
///
/// It parses from `auto`, `scalar`, `avx2` and `avx512`. The vector ones need the `simd` feature.
///
/// ```
/// use lautapelit_core::Backend;
///
/// assert_eq!("auto".parse(), Ok(Backend::best()));
/// assert_eq!(Backend::available().next(), Some(Backend::SCALAR));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Backend(Tier);

impl Backend {
    /// One position at a time. It runs everywhere.
    pub const SCALAR: Self = Self(Tier::Baseline);

    /// The fastest one at hand.
    pub fn best() -> Self {
        if cfg!(all(feature = "simd", target_arch = "x86_64")) {
            Self(Tier::detected())
        } else {
            Self::SCALAR
        }
    }

    /// Those at hand, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Tier::ALL.into_iter().filter(|&tier| tier <= Self::best().0).map(Self)
    }

    /// The name that it parses from.
    pub const fn name(self) -> &'static str {
        match self.0 {
            Tier::Baseline => "scalar",
            Tier::Avx2 => "avx2",
            Tier::Avx512 => "avx512",
        }
    }

    /// Runs a kernel on this back end's vectors. The scalar one has none, and must not be asked.
    #[cfg(feature = "simd")]
    #[inline]
    pub(crate) fn run<K: Kernel>(self, kernel: K) {
        match self.0 {
            // SAFETY: a `Backend` holds a detected tier.
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            Tier::Avx2 => unsafe { super::avx2::run(kernel) },
            // SAFETY: a `Backend` holds a detected tier.
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            Tier::Avx512 => unsafe { super::avx512::run(kernel) },
            _ => drop(kernel),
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct BackendError;

impl fmt::Display for BackendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this CPU and build have no such back end; those at hand are auto")?;
        Backend::available().try_for_each(|backend| write!(f, ", {backend}"))
    }
}
