//! One of several parts of a perft.

use std::fmt;
use std::str::FromStr;

use crate::random::Random;

/// Part `K` of `N` of a perft, written `K/N`. The counts of the `N` parts sum to the whole.
///
/// The split depends only on the release, the variant, the position, the depth and `N`.
///
/// ```
/// use lautapelit_search::Shard;
///
/// assert_eq!("2/7".parse(), Shard::new(2, 7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    number: u32,
    count: u32,
}

impl Shard {
    /// The only part of one.
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// The most parts that a perft can be split into.
    pub const MAX_COUNT: u32 = 100_000;

    /// Part `number`, from 1, of `count`.
    ///
    /// # Errors
    /// If there is no such part, or the count is past [`MAX_COUNT`](Self::MAX_COUNT).
    pub fn new(number: u32, count: u32) -> Result<Self, ShardError> {
        if (1..=count).contains(&number) && count <= Self::MAX_COUNT {
            Ok(Self { number, count })
        } else {
            Err(ShardError)
        }
    }

    /// The subtrees to cut the whole into. They differ widely in size, so each part takes thousands.
    pub(super) fn subtrees_wanted(self) -> Option<u64> {
        (self.count > 1).then(|| (4096 * u64::from(self.count)).min(1 << 23))
    }

    /// Subtrees are dealt like cards, each round from a random seat, so that no pattern in the order of
    /// moves favours a part.
    pub(super) fn owns(self, subtree: u64) -> bool {
        let count = u64::from(self.count);
        (subtree + Random::stream(0, subtree / count).next() % count) % count + 1 == u64::from(self.number)
    }

    /// How many of so many subtrees it owns.
    pub(super) fn share_of(self, subtrees: u64) -> u64 {
        let rounds = subtrees / u64::from(self.count);
        rounds
            + (rounds * u64::from(self.count)..subtrees).filter(|&subtree| self.owns(subtree)).count() as u64
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let (number, count) = text.split_once('/').ok_or(ShardError)?;
        let parse = |digits: &str| digits.trim().parse().map_err(|_| ShardError);
        Self::new(parse(number)?, parse(count)?)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

/// A [`Shard`] is malformed or outside the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shard is K/N, with K from 1 to N and N up to {}", Shard::MAX_COUNT)]
#[non_exhaustive]
pub struct ShardError;
