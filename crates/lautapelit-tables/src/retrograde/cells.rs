//! A whole table in memory.

use crate::code::Code;
use crate::error::Result;

/// The bytes that a code takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    Narrow = 1,
    Wide = 2,
}

impl Width {
    pub const fn of(largest: Code) -> Self {
        if largest <= u8::MAX as Code { Self::Narrow } else { Self::Wide }
    }

    /// Fills `bytes` with `codes`, which must fit.
    #[inline(always)]
    pub fn store(self, bytes: &mut [u8], codes: impl Iterator<Item = Code>) {
        match self {
            Self::Narrow => bytes.iter_mut().zip(codes).for_each(|(byte, code)| *byte = code as u8),
            Self::Wide => {
                let (cells, _) = bytes.as_chunks_mut::<2>();
                cells.iter_mut().zip(codes).for_each(|(cell, code)| *cell = write(code));
            }
        }
    }
}

#[inline(always)]
pub fn read<const N: usize>(cell: [u8; N]) -> Code {
    if N == 1 { cell[0].into() } else { Code::from_le_bytes([cell[0], cell[N - 1]]) }
}

#[inline(always)]
pub fn write<const N: usize>(code: Code) -> [u8; N] {
    std::array::from_fn(|byte| code.to_le_bytes()[byte])
}

/// A code for each slot of a class.
#[derive(Debug)]
pub struct Cells {
    #[cfg(target_os = "linux")]
    pub bytes: memmap2::MmapMut,
    #[cfg(not(target_os = "linux"))]
    pub bytes: Vec<u8>,
    pub width: Width,
}

impl Cells {
    #[cfg(target_os = "linux")]
    pub fn zeroed(slots: usize, width: Width) -> Result<Self> {
        let bytes = memmap2::MmapMut::map_anon(slots * width as usize).map_err(crate::TableError::System)?;
        // Most reads are far apart, and with small pages each would miss the TLB. This is only advice.
        let _ = bytes.advise(memmap2::Advice::HugePage);
        Ok(Self { bytes, width })
    }

    #[cfg(not(target_os = "linux"))]
    pub fn zeroed(slots: usize, width: Width) -> Result<Self> {
        Ok(Self { bytes: vec![0; slots * width as usize], width })
    }

    pub fn len(&self) -> usize {
        self.bytes.len() / self.width as usize
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        match self.width {
            Width::Narrow => View::Narrow(&self.bytes),
            Width::Wide => View::Wide(self.bytes.as_chunks().0),
        }
    }
}

/// Cells to read.
#[derive(Clone, Copy)]
pub enum View<'a> {
    Narrow(&'a [u8]),
    Wide(&'a [[u8; 2]]),
}

impl View<'_> {
    #[inline(always)]
    pub fn get(self, slot: usize) -> Code {
        match self {
            Self::Narrow(cells) => cells[slot].into(),
            Self::Wide(cells) => read(cells[slot]),
        }
    }

    /// Calls `put` with each of `targets`, and the code of each slot from `first` on.
    #[inline(always)]
    fn zip<T>(self, first: usize, targets: impl ExactSizeIterator<Item = T>, mut put: impl FnMut(T, Code)) {
        let slots = first..first + targets.len();
        match self {
            Self::Narrow(cells) => targets.zip(&cells[slots]).for_each(|(to, &cell)| put(to, cell.into())),
            Self::Wide(cells) => targets.zip(&cells[slots]).for_each(|(to, &cell)| put(to, read(cell))),
        }
    }

    /// Puts the codes from the slot `first` on into the given places of `codes`.
    #[inline(always)]
    pub fn scatter<const LEN: usize>(self, first: usize, places: &[u16], codes: &mut [Code; LEN]) {
        self.zip(first, places.iter(), |&place, code| codes[usize::from(place) % LEN] = code);
    }

    /// Fills `codes` from the slot `first` on.
    #[inline(always)]
    pub fn copy(self, first: usize, codes: &mut [Code]) {
        self.zip(first, codes.iter_mut(), |to, code| *to = code);
    }
}
