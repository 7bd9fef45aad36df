//! Words that start on a cache line, so that loading a vector of them touches one line only.

use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

use crate::cpu::bits::Word;

const LINE_BYTES: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Aligned<W> {
    words: Vec<W>,
    /// The words before the first line. A clone keeps the number, and may then be slower but is never wrong.
    skipped: usize,
}

impl<W: Word> Aligned<W> {
    /// At least `len` zeros.
    pub fn zeroed(len: usize) -> Self {
        let slack = LINE_BYTES / size_of::<W>();
        let words = alloc::vec![W::default(); len + slack];
        Self { skipped: words.as_ptr().align_offset(LINE_BYTES).min(slack), words }
    }
}

impl<W> Deref for Aligned<W> {
    type Target = [W];

    #[inline(always)]
    fn deref(&self) -> &[W] {
        &self.words[self.skipped..]
    }
}

impl<W> DerefMut for Aligned<W> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [W] {
        &mut self.words[self.skipped..]
    }
}
