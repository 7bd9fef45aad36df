//! Unpacked blocks that threads share without a lock.
//!
//! The cache is a ring of lines, and the oldest is written over first. Each line is a sequence lock: a reader takes its
//! word and then sees whether the line changed meanwhile, so it writes nothing and never waits.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use crate::file::header::BLOCK_BYTES;

/// A larger block takes several lines.
pub const LINE_BYTES: usize = BLOCK_BYTES;

/// A stamp that differs for each write, a key, and the bytes.
type Line = [AtomicU64; 2 + LINE_BYTES / 8];

/// The stamp of a line that is being written.
const BUSY: u64 = u64::MAX;

/// The place of a line in the ring.
pub type Place = u16;

/// Keeps a counter out of the CPU's cache lines that readers need.
#[repr(align(128))]
struct Padded(AtomicU64);

pub struct Cache {
    /// Zeroed memory costs nothing until it is written. Where the system gives none, nothing is kept.
    lines: OnceLock<Box<[Line]>>,
    capacity: usize,
    writes: Padded,
}

impl Cache {
    pub fn new(bytes: usize) -> Self {
        let capacity = (bytes / size_of::<Line>()).clamp(1, Place::MAX.into());
        Self { lines: OnceLock::new(), capacity, writes: Padded(AtomicU64::new(0)) }
    }

    /// The word at `index`, if that place still holds `key`, which is not 0.
    #[inline]
    pub fn get(&self, place: Place, key: u64, index: usize) -> Option<u64> {
        let [stamp, holds, words @ ..] = self.lines.get()?.get(usize::from(place))?;
        let before = stamp.load(Acquire);
        let found = (holds.load(Relaxed) == key).then(|| words[index].load(Relaxed));
        fence(Acquire);
        found.filter(|_| before != BUSY && stamp.load(Relaxed) == before)
    }

    /// Keeps a line's bytes, unless a thread that has stalled for a whole lap of the ring is still writing there.
    pub fn insert(&self, key: u64, bytes: &[u8]) -> Option<Place> {
        let zeroed = || bytemuck::allocation::try_zeroed_slice_box(self.capacity).unwrap_or_default();
        let write = self.writes.0.fetch_add(1, Relaxed);
        let place = (write % self.capacity as u64) as usize;
        let [stamp, holds, words @ ..] = self.lines.get_or_init(zeroed).get(place)?;
        if stamp.swap(BUSY, Acquire) == BUSY {
            return None;
        }
        fence(Release);
        holds.store(key, Relaxed);
        for (word, bytes) in words.iter().zip(bytes.as_chunks().0) {
            word.store(u64::from_le_bytes(*bytes), Relaxed);
        }
        stamp.store(write + 1, Release);
        Some(place as Place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(key: u64) -> Vec<u8> {
        key.to_le_bytes().repeat(LINE_BYTES / 8)
    }

    #[test]
    fn the_oldest_line_is_forgotten() {
        let cache = Cache::new(2 * size_of::<Line>());
        let found = [1, 2, 3].map(|key| (key, cache.insert(key, &line(key)).unwrap()));
        assert_eq!(found.map(|(key, place)| cache.get(place, key, 5)), [None, Some(2), Some(3)]);
    }

    #[test]
    fn threads_that_fight_over_one_line_never_read_the_word_of_another_key() {
        let cache = &Cache::new(0);
        let fight = move |key| {
            let (bytes, mut hits) = (line(key), 0);
            while hits < 200_000 {
                let Some(word) = cache.get(0, key, LINE_BYTES / 8 - 1) else {
                    cache.insert(key, &bytes);
                    continue;
                };
                assert_eq!(word, key);
                hits += 1;
            }
        };
        std::thread::scope(|scope| (1..=4).for_each(|key| _ = scope.spawn(move || fight(key))));
    }
}
