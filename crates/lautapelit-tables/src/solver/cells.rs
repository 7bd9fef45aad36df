//! A whole table in memory.

use memmap2::MmapMut;
use rayon::prelude::*;

use crate::code::Code;
use crate::error::{Result, TableError};
use crate::file::header::{Header, Packing};
use crate::file::reader::TableFile;

/// The bytes that a code takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    Narrow = 1,
    Wide = 2,
}

impl From<Packing> for Width {
    fn from(packing: Packing) -> Self {
        if packing == Packing::Wide { Self::Wide } else { Self::Narrow }
    }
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
    pub bytes: MmapMut,
    pub width: Width,
}

impl Cells {
    pub fn zeroed(slots: usize, width: Width) -> Result<Self> {
        let bytes = MmapMut::map_anon(slots * width as usize).map_err(TableError::System)?;
        // Most reads are far apart, and with small pages each would miss the TLB. This is only advice.
        #[cfg(target_os = "linux")]
        let _ = bytes.advise(memmap2::Advice::HugePage);
        Ok(Self { bytes, width })
    }

    /// A whole table. Verdicts become the shortest wins and losses.
    pub fn load(file: &TableFile) -> Result<Self> {
        const BLOCKS_AT_ONCE: usize = 128;
        let Header { packing, slots, block_slots, .. } = file.header;
        let mut table = Self::zeroed(slots as usize, packing.into())?;
        let block_len = block_slots as usize * table.width as usize;
        let parts = table.bytes.par_chunks_mut(BLOCKS_AT_ONCE * block_len);
        parts.enumerate().try_for_each(|(part, cells)| {
            let first = part * BLOCKS_AT_ONCE;
            file.unpack(first..first + cells.len().div_ceil(block_len), &mut |block, bytes| {
                let cells = cells.chunks_mut(block_len).nth(block - first).unwrap_or_default();
                if packing != Packing::Verdicts {
                    return cells.copy_from_slice(&bytes[..cells.len()]);
                }
                let four = |byte: u8| [0, 2, 4, 6].map(|shift| byte >> shift & 3);
                let (fours, rest) = cells.as_chunks_mut::<4>();
                fours.iter_mut().zip(bytes).for_each(|(cells, &byte)| *cells = four(byte));
                if let Some(&last) = bytes.get(fours.len()) {
                    rest.copy_from_slice(&four(last)[..rest.len()]);
                }
            })
        })?;
        Ok(table)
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
