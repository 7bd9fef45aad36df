//! The frontier: positions that were settled in this round, on their way to the bands of the mirror class.

use std::mem::{replace, take};

/// The most positions or slots that are handled at a time.
pub const BATCH: usize = 256;

/// One thread's frontier for one class, in batches. A batch that has been read is filled again while it is still in the cache.
pub struct Frontier {
    /// By band.
    open: Vec<Vec<u32>>,
    full: Vec<(usize, Vec<u32>)>,
    spare: Vec<Vec<u32>>,
}

impl Frontier {
    pub fn new(bands: usize) -> Self {
        Self { open: vec![Vec::new(); bands], full: Vec::new(), spare: Vec::new() }
    }

    #[inline(always)]
    pub fn send(&mut self, band: usize, item: u32) {
        let batch = &mut self.open[band];
        if batch.len() < batch.capacity() { batch.push(item) } else { self.start_batch(band, item) }
    }

    #[cold]
    fn start_batch(&mut self, band: usize, item: u32) {
        let mut batch = self.spare.pop().unwrap_or_else(|| Vec::with_capacity(BATCH));
        batch.push(item);
        self.full.push((band, replace(&mut self.open[band], batch)));
    }

    pub fn recycle(&mut self, mut batch: Vec<u32>) {
        const MOST_SPARE: usize = 4096;
        if self.spare.len() < MOST_SPARE {
            batch.clear();
            self.spare.push(batch);
        }
    }

    /// Every batch, with the band that it is for.
    pub fn drain(&mut self) -> impl Iterator<Item = (usize, Vec<u32>)> {
        let open = self.open.iter_mut().map(take).enumerate();
        self.full.drain(..).chain(open).filter(|(_, batch)| !batch.is_empty())
    }
}
