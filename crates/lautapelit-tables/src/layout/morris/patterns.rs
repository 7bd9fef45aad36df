//! Numbering the patterns of one side among the points that the other leaves free.

use std::sync::{LazyLock, OnceLock};

use super::points::{POINTS, Pattern};
use crate::layout::subsets;

/// The most men that a side has.
pub const MOST_MEN: usize = 12;

/// The patterns of some number of men. Those on the lowest points come first, so the list serves any number of points.
pub struct Patterns {
    pub all: Vec<Pattern>,
    low: [u32; 1 << 8],
    high: Box<[u32; 1 << 16]>,
}

impl Patterns {
    pub fn of(men: u32) -> &'static Self {
        static ALL: [OnceLock<Patterns>; MOST_MEN + 1] = [const { OnceLock::new() }; _];
        ALL[men as usize].get_or_init(|| {
            let mut high = Box::new([0; 1 << 16]);
            for (bits, rank) in (0_u64..).zip(high.iter_mut()) {
                *rank = men
                    .checked_sub(bits.count_ones())
                    .map_or(0, |low| subsets::rank_above(bits << 8, low) as u32);
            }
            let low = std::array::from_fn(|bits| subsets::rank(bits as u64) as u32);
            Self { all: subsets::all(POINTS, men).map(|bits| bits as Pattern).collect(), low, high }
        })
    }

    #[inline(always)]
    pub fn ranker(&self) -> Ranker<'_> {
        Ranker { low: &self.low, high: &self.high }
    }

    /// The place of a pattern in `all`.
    #[inline(always)]
    pub fn rank(&self, pattern: Pattern) -> usize {
        self.ranker().rank(pattern)
    }
}

/// The tables of [`Patterns::rank`], for a loop to keep in registers.
#[derive(Clone, Copy)]
pub struct Ranker<'a> {
    low: &'a [u32; 1 << 8],
    high: &'a [u32; 1 << 16],
}

impl Ranker<'_> {
    #[inline(always)]
    pub fn rank(self, pattern: Pattern) -> usize {
        (self.low[usize::from(pattern as u8)] + self.high[usize::from((pattern >> 8) as u16)]) as usize
    }
}

type ByteTable = [[u8; 256]; 256];

/// Closes up the gaps that taken points leave in a pattern, and opens them again.
///
/// These are `pext` and `pdep`, which are slow on some CPUs and missing from others.
pub struct Squeezer {
    squeezed: Box<ByteTable>,
    spread: Box<ByteTable>,
}

impl Squeezer {
    pub fn get() -> &'static Self {
        static SQUEEZER: LazyLock<Squeezer> = LazyLock::new(Squeezer::new);
        &SQUEEZER
    }

    fn new() -> Self {
        let (mut squeezed, mut spread) = (Box::new([[0; 256]; 256]), Box::new([[0; 256]; 256]));
        for taken in 0..256 {
            for (place, point) in subsets::ones(!(taken as u8)).enumerate() {
                for bits in 0..256 {
                    squeezed[taken][bits] |= (bits as u8 >> point & 1) << place;
                    spread[taken][bits] |= (bits as u8 >> place & 1) << point;
                }
            }
        }
        Self { squeezed, spread }
    }

    #[inline(always)]
    pub fn around(&self, taken: Pattern) -> Gaps<'_> {
        let [low, middle, high, _] = taken.to_le_bytes().map(usize::from);
        Gaps {
            squeezed: [&self.squeezed[low], &self.squeezed[middle], &self.squeezed[high]],
            spread: [&self.spread[low], &self.spread[middle], &self.spread[high]],
            starts: [(!taken & 0xff).count_ones(), (!taken & 0xffff).count_ones()],
        }
    }
}

/// The points that one pattern leaves free.
#[derive(Clone, Copy)]
pub struct Gaps<'a> {
    squeezed: [&'a [u8; 256]; 3],
    spread: [&'a [u8; 256]; 3],
    /// Where the second and third bytes start in a squeezed pattern.
    starts: [u32; 2],
}

impl Gaps<'_> {
    #[inline(always)]
    pub fn squeeze(&self, men: Pattern) -> Pattern {
        let byte = |byte: usize| Pattern::from(self.squeezed[byte][usize::from(men.to_le_bytes()[byte])]);
        byte(0) | byte(1) << self.starts[0] | byte(2) << self.starts[1]
    }

    #[inline(always)]
    pub fn spread(&self, squeezed: Pattern) -> Pattern {
        let byte = |byte: usize, start: u32| {
            Pattern::from(self.spread[byte][usize::from((squeezed >> start) as u8)])
        };
        byte(0, 0) | byte(1, self.starts[0]) << 8 | byte(2, self.starts[1]) << 16
    }
}
