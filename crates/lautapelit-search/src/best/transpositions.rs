//! The transposition table.

use super::score::{Score, WIN};
use crate::limits::MAX_SEARCH_DEPTH;

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Nothing: it came from a repetition, so it holds only for the path that led there.
    None,
    Lower,
    Upper,
    Exact,
}

impl Bound {
    /// Of a score that was searched for between `alpha` and `beta`.
    #[inline]
    pub fn of(score: i32, alpha: i32, beta: i32) -> Self {
        match score {
            _ if score >= beta => Self::Lower,
            _ if score <= alpha => Self::Upper,
            _ => Self::Exact,
        }
    }

    /// From the lowest two bits.
    #[inline]
    pub fn of_bits(word: u64) -> Self {
        [Self::None, Self::Lower, Self::Upper, Self::Exact][word as usize & 3]
    }

    /// Whether the true score lies outside the window, if `score` is bounded so.
    #[inline]
    pub fn settles(self, score: i32, alpha: i32, beta: i32) -> bool {
        match self {
            Self::None => false,
            Self::Lower => score >= beta,
            Self::Upper => score <= alpha,
            Self::Exact => score >= beta || score <= alpha,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The best move's place in the order of generation.
    pub best: u16,
    pub depth: u8,
    pub bound: Bound,
    /// Counted from the entry's own position.
    pub score: Score,
    /// A digest of the draw clock that the score was found with.
    pub clock: u32,
}

const _: () = {
    // A stored score is counted from its own position, so none is beyond a win on the board.
    assert!(WIN <= i16::MAX as i32, "a score must fit in 16 bits");
    assert!(MAX_SEARCH_DEPTH <= u8::MAX as u32, "a depth must fit in 8 bits");
    assert!((Bound::Exact as u8) < 4, "a bound must fit in 2 bits");
    assert!(
        u16::BITS + i16::BITS + u8::BITS + 2 + Entry::CLOCK_BITS <= u64::BITS,
        "an entry must fit in a word"
    );
};

impl Entry {
    pub const CLOCK_BITS: u32 = 22;

    fn pack(self) -> u64 {
        u64::from(self.best)
            | u64::from(self.score.0 as u16) << 16
            | u64::from(self.depth) << 32
            | (self.bound as u64) << 40
            | u64::from(self.clock) << (64 - Self::CLOCK_BITS)
    }

    fn unpack(word: u64) -> Self {
        Self {
            best: word as u16,
            score: Score(i32::from((word >> 16) as i16)),
            depth: (word >> 32) as u8,
            bound: Bound::of_bits(word >> 40),
            clock: (word >> (64 - Self::CLOCK_BITS)) as u32,
        }
    }
}

/// A position's key and its packed entry. Plain zeroed words cost nothing until they are touched.
type Slot = [u64; 2];

/// Each bucket keeps its deepest entry, then its latest.
pub struct TranspositionTable(Vec<[Slot; 2]>);

impl TranspositionTable {
    /// 16 MiB, which the system takes back in a millisecond or two when time is up.
    const MOST_BUCKETS: u64 = 1 << 19;

    /// A table for a search of about this many nodes. Most of them are leaves, which are not stored.
    pub fn for_nodes(nodes: u64) -> Self {
        let buckets = (nodes / 8).clamp(1, Self::MOST_BUCKETS).next_power_of_two();
        Self(vec![[[0; 2]; 2]; buckets as usize])
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.index(key)].iter().find(|slot| slot[0] == key).map(|slot| Entry::unpack(slot[1]))
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        let [deepest, latest] = &mut self.0[index];
        if deepest[0] == key {
            *deepest = [key, entry.pack()];
        } else if entry.depth >= Entry::unpack(deepest[1]).depth {
            *latest = std::mem::replace(deepest, [key, entry.pack()]);
        } else {
            *latest = [key, entry.pack()];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_bucket_keeps_its_deepest_and_its_latest() {
        let clock = (1 << Entry::CLOCK_BITS) - 1;
        let entry = |depth| Entry { best: 1288, depth, bound: Bound::Upper, score: Score(-29_990), clock };
        let mut table = TranspositionTable::for_nodes(1);
        for (key, depth) in [(1, 3), (2, 128), (3, 5), (4, 1)] {
            table.put(key, entry(depth));
        }
        assert_eq!([1, 2, 3, 4].map(|key| table.get(key)), [None, Some(entry(128)), None, Some(entry(1))]);
    }
}
