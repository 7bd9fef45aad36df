//! Numbering the patterns of one side among the points that the other leaves free.

use std::sync::{LazyLock, OnceLock};

use super::points::{POINTS, Pattern};
use crate::layout::subsets;

/// The most men that a side has.
pub const MOST_MEN: usize = 12;

/// The patterns of some number of men. Those on the lowest points come first, so the list serves any number of points.
///
/// It is `Copy`, so that a loop keeps it in registers.
#[derive(Clone, Copy)]
pub struct Patterns {
    pub all: &'static [Pattern],
    low: &'static [u32; 1 << 8],
    high: &'static [u32; 1 << 16],
}

impl Patterns {
    pub fn of(men: u32) -> Self {
        static ALL: [OnceLock<Patterns>; MOST_MEN + 1] = [const { OnceLock::new() }; _];
        *ALL[men as usize].get_or_init(|| {
            let high = Box::leak(Box::new([0; 1 << 16]));
            for (bits, rank) in (0_u64..).zip(high.iter_mut()) {
                let below = men.checked_sub(bits.count_ones());
                *rank = below.map_or(0, |below| subsets::rank_above(bits << 8, below) as u32);
            }
            let low = Box::leak(Box::new(std::array::from_fn(|bits| subsets::rank(bits as u64) as u32)));
            Self {
                all: Vec::leak(subsets::all(POINTS, men).map(|bits| bits as Pattern).collect()),
                low,
                high,
            }
        })
    }

    /// The place of a pattern in `all`.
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
