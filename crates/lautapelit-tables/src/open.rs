//! The tables that have been opened. Each is opened once, and then found and read without a lock.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU16, AtomicU64};

use lautapelit_core::{Material, Variant};

use crate::cache::{Cache, LINE_BYTES};
use crate::class;
use crate::code::Code;
use crate::error::Result;
use crate::file::reader::TableFile;

/// Some systems allow a process only 256 open files. Tables past this number are opened anew for each block.
const OPEN_FILES: u64 = 128;

/// A prime, so that the classes' numbers spread evenly.
const BUCKETS: usize = 1021;

type Link = OnceLock<Box<OpenTable>>;

/// A hash table of lists that only grow.
pub struct OpenTables {
    buckets: Vec<Link>,
    count: AtomicU64,
}

pub struct OpenTable {
    class: (Variant, Material),
    pub file: TableFile,
    /// The cache's key for its first line. The others follow.
    first_key: u64,
    lines_in_block: usize,
    /// Where the cache last put each line.
    places: Vec<AtomicU16>,
    next: Link,
}

impl OpenTables {
    pub fn new() -> Self {
        Self { buckets: (0..BUCKETS).map(|_| Link::new()).collect(), count: AtomicU64::new(0) }
    }

    /// The link that has a class's table, or else the empty one at the end of its list.
    #[inline]
    pub fn find(&self, class: (Variant, Material)) -> &Link {
        let mut link = &self.buckets[class::number(class.1) % BUCKETS];
        while let Some(other) = link.get().filter(|table| table.class != class) {
            link = &other.next;
        }
        link
    }

    /// Does nothing if another thread was quicker.
    pub fn insert(&self, class: (Variant, Material), mut file: TableFile) {
        let number = self.count.fetch_add(1, Relaxed) + 1;
        if number > OPEN_FILES {
            file.handle = None;
        }
        let lines_in_block = file.header.packing.bytes(file.header.block_slots as usize).div_ceil(LINE_BYTES);
        let places = (0..file.header.blocks.len() * lines_in_block).map(|_| AtomicU16::new(0)).collect();
        let table =
            OpenTable { class, file, first_key: number << 40, lines_in_block, places, next: Link::new() };
        let mut unlisted = Some(Box::new(table));
        while let Some(table) = unlisted.filter(|_| self.find(class).get().is_none()) {
            unlisted = self.find(class).set(table).err();
        }
    }
}

impl OpenTable {
    pub fn code(&self, slot: usize, cache: &Cache) -> Result<Code> {
        let (block_slots, bits) = (self.file.header.block_slots as usize, self.file.header.packing as usize);
        let (block, bit) = (slot / block_slots, slot % block_slots * bits);
        let (first_line, word) = (block * self.lines_in_block, bit / 64);
        let (line, index) = (first_line + word / (LINE_BYTES / 8), word % (LINE_BYTES / 8));
        let mut found = cache.get(self.places[line].load(Relaxed), self.first_key + line as u64, index);
        if found.is_none() {
            self.file.unpack(block..block + 1, &mut |_, bytes| {
                found = Some(u64::from_le_bytes(bytes.as_chunks().0[word]));
                for (line, bytes) in (first_line..).zip(bytes.chunks(LINE_BYTES)) {
                    let place = cache.insert(self.first_key + line as u64, bytes);
                    self.places[line].store(place.unwrap_or(0), Relaxed);
                }
            })?;
        }
        Ok((found.expect("a block has been unpacked") >> (bit % 64) & ((1 << bits) - 1)) as Code)
    }
}
