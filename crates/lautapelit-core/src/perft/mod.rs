//! Counting the move sequences of a given length, through the same calls that an engine makes.

#[cfg(feature = "simd")]
mod batched;
mod recursive;

use crate::{AnyPosition, Backend, Move, Position};

/// The deepest perft that is accepted.
pub const MAX_PERFT_DEPTH: u32 = 128;

/// A depth past [`MAX_PERFT_DEPTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DepthError(u32);

error!(DepthError {
    Self(depth) => "depth {depth} is past the limit of {MAX_PERFT_DEPTH}",
});

impl DepthError {
    /// Passes a depth that is within the limit.
    ///
    /// # Errors
    /// If it is not.
    pub const fn check(depth: u32) -> Result<u32, Self> {
        if depth <= MAX_PERFT_DEPTH { Ok(depth) } else { Err(Self(depth)) }
    }
}

/// The number of move sequences of exactly `depth` plies, counted on this thread with the fastest back end.
///
/// A game that ends sooner adds nothing, and draws that need history are ignored. The crate
/// `lautapelit-search` adds threads and a hash table.
///
/// ```
/// use lautapelit_core::{Tammi, perft};
///
/// assert_eq!(perft(&Tammi::new(), 6), Ok(37_986));
/// ```
///
/// # Errors
/// If the depth is past [`MAX_PERFT_DEPTH`].
pub fn perft(position: &impl Position, depth: u32) -> Result<u128, DepthError> {
    Perft::new().count(position, depth)
}

/// Runs [`perft`] with chosen settings. It keeps its memory, so reuse it for many small counts.
///
/// ```
/// use lautapelit_core::{Backend, Myllari, Perft};
///
/// let mut plain = Perft::new().backend(Backend::SCALAR).bulk(false);
/// assert_eq!(plain.count(&Myllari::new(), 3)?, 12_144);
/// assert!(plain.divide(&Myllari::new(), 2)?.all(|(_, nodes)| nodes == 23));
/// # Ok::<(), lautapelit_core::DepthError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Perft {
    #[cfg_attr(not(feature = "simd"), expect(dead_code, reason = "scalar is then the only one"))]
    backend: Backend,
    bulk: bool,
    #[cfg(feature = "simd")]
    batches: batched::Batches,
}

impl Perft {
    /// The fastest back end, with the last ply only counted.
    pub fn new() -> Self {
        Self {
            backend: Backend::best(),
            bulk: true,
            #[cfg(feature = "simd")]
            batches: batched::Batches::default(),
        }
    }

    /// Chooses the back end. The scalar one never allocates.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// With `false`, every leaf position is built, where the optimiser cannot remove it.
    #[must_use]
    pub fn bulk(self, bulk: bool) -> Self {
        Self { bulk, ..self }
    }

    /// The number of move sequences of exactly `depth` plies.
    ///
    /// # Errors
    /// If the depth is past [`MAX_PERFT_DEPTH`].
    pub fn count(&mut self, position: &impl Position, depth: u32) -> Result<u128, DepthError> {
        Ok(self.walk(*position, DepthError::check(depth)?))
    }

    /// Each legal move, with the sequences of `depth` plies that start with it. At depth 0 there are none.
    ///
    /// # Errors
    /// If the depth is past [`MAX_PERFT_DEPTH`].
    pub fn divide<P: Position>(
        &mut self,
        position: &P,
        depth: u32,
    ) -> Result<impl Iterator<Item = (Move, u128)> + use<'_, P>, DepthError> {
        let (position, below) = (*position, DepthError::check(depth)?.checked_sub(1));
        Ok(position
            .legal_moves()
            .map_while(move |m| Some((m, self.walk(position.play_unchecked(m), below?)))))
    }

    /// Without a hash table no count can overflow: a walk that long would never end.
    fn walk<P: Position>(&mut self, position: P, depth: u32) -> u128 {
        // A preset's type needs only its own copy of the generators, unless all are compiled already.
        if const { P::FIXED.is_some() && !cfg!(feature = "precompile") } {
            self.walk_as::<P>(position.into(), depth)
        } else {
            self.walk_any(position.into(), depth)
        }
    }

    #[cfg_attr(not(feature = "precompile"), inline)]
    fn walk_any(&mut self, position: AnyPosition, depth: u32) -> u128 {
        self.walk_as::<AnyPosition>(position, depth)
    }

    fn walk_as<P: Position>(&mut self, position: AnyPosition, depth: u32) -> u128 {
        #[cfg(feature = "simd")]
        if self.backend != Backend::SCALAR {
            return batched::count::<P>(position, depth, self.backend, self.bulk, &mut self.batches);
        }
        recursive::count::<P>(position, depth, self.bulk)
    }
}

impl Default for Perft {
    fn default() -> Self {
        Self::new()
    }
}
