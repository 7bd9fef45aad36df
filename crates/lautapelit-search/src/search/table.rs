//! The transposition table that threads share, and that lasts from move to move.

use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use lautapelit_core::DrawClock;

use super::node::MAX_DEPTH;
use crate::score::{Score, WIN};

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Nothing: only the entry's move is of use.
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

    /// Whether the true score lies outside the window, if `score` is bounded so.
    #[inline]
    pub fn cuts_off(self, score: i32, alpha: i32, beta: i32) -> bool {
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
    pub best: Option<u16>,
    pub depth: u8,
    pub bound: Bound,
    /// Counted from the entry's own position.
    pub score: Score,
}

// An entry is one word, so no thread sees half of one. From the lowest bits, it holds the score, the depth, the bound,
// the age, the move and the top of the key.
const DEPTH: u32 = 16;
const BOUND: u32 = 24;
const AGE: u32 = 26;
const MOVE: u32 = 30;
const CHECK: u32 = 39;

const _: () = assert!(WIN <= i16::MAX as i32 && MAX_DEPTH <= u8::MAX as u32, "an entry must fit in a word");

const AGES: u64 = 1 << (MOVE - AGE);
const NO_MOVE: u16 = (1 << (CHECK - MOVE)) - 1;

/// The words in which a position's entry can be.
const BUCKET: usize = 4;

impl Entry {
    fn pack(self) -> u64 {
        u64::from(self.score.0 as u16)
            | u64::from(self.depth) << DEPTH
            | (self.bound as u64) << BOUND
            | u64::from(self.best.unwrap_or(NO_MOVE).min(NO_MOVE)) << MOVE
    }

    #[inline]
    fn unpack(word: u64) -> Self {
        Self {
            best: Some((word >> MOVE) as u16 & NO_MOVE).filter(|&best| best != NO_MOVE),
            depth: (word >> DEPTH) as u8,
            bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact][(word >> BOUND) as usize & 3],
            score: Score((word as i16).into()),
        }
    }
}

/// All that an exact score depends on: the whole key, the draw clock and the depth. It takes a second word, so a table
/// holds either signed entries or plain ones.
#[derive(Clone, Copy)]
pub struct Signature(u64);

impl Signature {
    pub fn new(key: u64, clock: DrawClock, depth: i32) -> Self {
        let mut signature = Self(key);
        (clock, depth).hash(&mut signature);
        signature
    }
}

/// The standard hasher would take a twentieth of an exact search's time.
impl Hasher for Signature {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let word = chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
            self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub struct Table {
    words: Vec<AtomicU64>,
    /// Counts the searches, so that old entries give way.
    age: u64,
}

impl Table {
    /// A table of at most so many bytes, and at least one bucket.
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / (BUCKET * size_of::<u64>())).clamp(1, u32::MAX as usize);
        // Made from plain zeroes, which cost nothing until they are touched.
        Self { words: vec![0; BUCKET * buckets].into_iter().map(AtomicU64::new).collect(), age: 0 }
    }

    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64; BUCKET] {
        let buckets = self.words.as_chunks().0;
        &buckets[((u64::from(key as u32) * buckets.len() as u64) >> 32) as usize]
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let mut words = self.bucket(key).iter().map(|word| word.load(Relaxed));
        words.find(|word| (word ^ key) >> CHECK == 0).map(Entry::unpack)
    }

    /// Takes the place of the position's own entry, or else of the shallowest or oldest. Its own stays if it is
    /// deeper, or the first depths of each search would wipe out what the last search found.
    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let priority = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if (word ^ key) >> CHECK == 0 => i64::MIN,
            0 => i64::MIN + 1,
            word => i64::from((word >> DEPTH) as u8) - 4 * (self.age.wrapping_sub(word >> AGE) % AGES) as i64,
        };
        if let Some(slot) = self.bucket(key).iter().min_by_key(priority) {
            let old = slot.load(Relaxed);
            let is_deeper = (old ^ key) >> CHECK == 0 && (old >> DEPTH) as u8 > entry.depth;
            let entry = if is_deeper { Entry::unpack(old) } else { entry };
            slot.store(entry.pack() | self.age << AGE | key >> CHECK << CHECK, Relaxed);
        }
    }

    /// An entry of another signature gives only its move.
    pub fn get_signed(&self, key: u64, signature: Signature) -> Option<Entry> {
        let mut slots = self.bucket(key).as_chunks::<2>().0.iter().map(load);
        let [word, signed] = slots.find(|[word, _]| (word ^ key) >> CHECK == 0)?;
        let entry = Entry::unpack(word);
        Some(if word ^ signed == signature.0 { entry } else { Entry { bound: Bound::None, ..entry } })
    }

    /// A bucket keeps its deepest entry, then its latest. The signature is mixed with the entry's word, so that halves
    /// from two threads do not match.
    pub fn put_signed(&self, key: u64, signature: Signature, entry: Entry) {
        let [deepest, latest] = self.bucket(key).as_chunks::<2>().0 else { return };
        let word = entry.pack() | key >> CHECK << CHECK;
        let (old, new) = (load(deepest), [word, word ^ signature.0]);
        if (old[0] ^ key) >> CHECK == 0 {
            store(deepest, new);
        } else if entry.depth >= Entry::unpack(old[0]).depth {
            store(latest, old);
            store(deepest, new);
        } else {
            store(latest, new);
        }
    }
}

fn load(slot: &[AtomicU64; 2]) -> [u64; 2] {
    [slot[0].load(Relaxed), slot[1].load(Relaxed)]
}

fn store(slot: &[AtomicU64; 2], words: [u64; 2]) {
    slot[0].store(words[0], Relaxed);
    slot[1].store(words[1], Relaxed);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(depth: u8) -> Entry {
        Entry { best: Some(510), depth, bound: Bound::Upper, score: Score(-29_990) }
    }

    #[test]
    fn signed_entries_keep_the_deepest_and_the_latest_and_serve_only_their_signature() {
        let table = Table::new(0);
        for (key, depth) in [(1, 3), (2, 128), (3, 5), (4, 1)] {
            table.put_signed(key << CHECK, Signature(key), entry(depth));
        }
        let found = [1, 2, 3, 4].map(|key| table.get_signed(key << CHECK, Signature(key)));
        assert_eq!(found, [None, Some(entry(128)), None, Some(entry(1))]);
        let of_another = table.get_signed(2 << CHECK, Signature(4));
        assert_eq!(of_another, Some(Entry { bound: Bound::None, ..entry(128) }));
    }

    #[test]
    fn shallow_and_old_entries_give_way() {
        let mut table = Table::new(0);
        let kept =
            |table: &Table| (1..=7).filter(|key| table.get(key << CHECK).is_some()).collect::<Vec<_>>();
        for (key, depth) in (1..).zip([3, 128, 2, 5, 4]) {
            table.put(key << CHECK, entry(depth));
        }
        assert_eq!((kept(&table), table.get(2 << CHECK)), (vec![1, 2, 4, 5], Some(entry(128))));
        table.grow_older();
        table.put(2 << CHECK, entry(1));
        assert_eq!(table.get(2 << CHECK), Some(entry(128)));
        table.put(6 << CHECK, entry(1));
        table.put(7 << CHECK, entry(1));
        assert_eq!(kept(&table), [2, 4, 6, 7]);
    }
}
