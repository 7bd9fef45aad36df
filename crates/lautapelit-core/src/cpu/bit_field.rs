//! Small numbers packed into a word.

/// Some neighbouring bits of a word. Fields are laid out by constants, one after another, so none can
/// overlap, and a layout that outgrows its word does not compile.
#[derive(Clone, Copy, Debug)]
pub struct BitField {
    shift: u32,
    width: u32,
}

impl BitField {
    /// The lowest `width` bits.
    #[inline(always)]
    pub const fn lowest(width: u32) -> Self {
        Self { shift: 0, width: 0 }.then(width)
    }

    /// The `width` bits above this field.
    #[inline(always)]
    pub const fn then(self, width: u32) -> Self {
        assert!(width < u64::BITS && self.end() + width <= u64::BITS, "the field does not fit the word");
        Self { shift: self.end(), width }
    }

    /// The index of its lowest bit.
    #[inline(always)]
    pub const fn shift(self) -> u32 {
        self.shift
    }

    /// The index of the first bit above it.
    #[inline(always)]
    pub const fn end(self) -> u32 {
        self.shift + self.width
    }

    /// The largest value that it holds.
    #[inline(always)]
    pub const fn max(self) -> u64 {
        (1 << self.width) - 1
    }

    /// A word with all ones in this field.
    #[inline(always)]
    pub const fn mask(self) -> u64 {
        self.with(self.max())
    }

    /// A word with `value`, which must fit, in this field and zeros elsewhere.
    #[inline(always)]
    pub const fn with(self, value: u64) -> u64 {
        value << self.shift
    }

    #[inline(always)]
    pub const fn get(self, word: u64) -> u64 {
        word >> self.shift & self.max()
    }

    #[inline(always)]
    pub const fn is_set(self, word: u64) -> bool {
        word & self.mask() != 0
    }

    /// `word` with `value`, which must fit, in this field.
    #[inline(always)]
    pub const fn set(self, word: u64, value: u64) -> u64 {
        word & !self.mask() | self.with(value)
    }
}
