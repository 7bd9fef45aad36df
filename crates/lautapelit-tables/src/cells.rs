//! A whole table in memory.

use memmap2::MmapMut;

use crate::code::Code;
use crate::error::{Result, TableError};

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
                bytes
                    .as_chunks_mut()
                    .0
                    .iter_mut()
                    .zip(codes)
                    .for_each(|(cell, code)| *cell = code.to_le_bytes());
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
    bytes: MmapMut,
    width: Width,
}

impl Cells {
    pub fn zeroed(slots: usize, width: Width) -> Result<Self> {
        let bytes = MmapMut::map_anon(slots * width as usize).map_err(TableError::System)?;
        // Most reads are far apart, and with small pages each would miss the TLB. This is only advice.
        #[cfg(target_os = "linux")]
        let _ = bytes.advise(memmap2::Advice::HugePage);
        Ok(Self { bytes, width })
    }

    pub fn len(&self) -> usize {
        self.bytes.len() / self.width as usize
    }

    pub fn width(&self) -> Width {
        self.width
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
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

    /// Puts the codes from the slot `first` on into the given places of `codes`.
    #[inline(always)]
    pub fn scatter<const LEN: usize>(self, first: usize, places: &[u16], codes: &mut [Code; LEN]) {
        let put = |(&place, code): (&u16, Code)| codes[usize::from(place) % LEN] = code;
        let slots = first..first + places.len();
        match self {
            Self::Narrow(cells) => {
                places.iter().zip(cells[slots].iter().map(|&cell| cell.into())).for_each(put)
            }
            Self::Wide(cells) => places.iter().zip(cells[slots].iter().map(|&cell| read(cell))).for_each(put),
        }
    }

    /// Fills `codes` from the slot `first` on.
    #[inline(always)]
    pub fn copy(self, first: usize, codes: &mut [Code]) {
        match self {
            Self::Narrow(cells) => {
                codes.iter_mut().zip(&cells[first..]).for_each(|(code, &c)| *code = c.into())
            }
            Self::Wide(cells) => codes.iter_mut().zip(&cells[first..]).for_each(|(code, &c)| *code = read(c)),
        }
    }
}
