//! The codes of a block as bytes, before compression.

use crate::cells::Width;
use crate::code::{self, Code};
use crate::value::Form;

/// The bits that a slot takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    Verdicts = 2,
    Narrow = 8,
    Wide = 16,
}

impl Packing {
    pub fn new(form: Form, largest: Code) -> Self {
        match (form, Width::of(largest)) {
            (Form::Verdicts, _) => Self::Verdicts,
            (Form::Distances, Width::Narrow) => Self::Narrow,
            (Form::Distances, Width::Wide) => Self::Wide,
        }
    }

    pub fn form(self) -> Form {
        if self == Self::Verdicts { Form::Verdicts } else { Form::Distances }
    }

    /// The width of its codes in memory.
    pub fn width(self) -> Width {
        if self == Self::Wide { Width::Wide } else { Width::Narrow }
    }

    pub fn bytes(self, slots: usize) -> usize {
        (slots * self as usize).div_ceil(8)
    }

    #[inline(always)]
    pub fn pack(self, codes: &[Code], bytes: &mut [u8]) {
        if self != Self::Verdicts {
            return self.width().store(bytes, codes.iter().copied());
        }
        let byte =
            |four: &[Code]| four.iter().rev().fold(0, |byte, &code| byte << 2 | code::shortened(code) as u8);
        let (fours, rest) = codes.as_chunks::<4>();
        bytes.iter_mut().zip(fours).for_each(|(packed, four)| *packed = byte(four));
        if let Some(last) = bytes.get_mut(fours.len()) {
            *last = byte(rest);
        }
    }

    /// Fills `cells`, whose codes have this packing's width.
    pub fn unpack(self, bytes: &[u8], cells: &mut [u8]) {
        if self != Self::Verdicts {
            return cells.copy_from_slice(bytes);
        }
        let four = |byte: u8| [0, 2, 4, 6].map(|shift| byte >> shift & 3);
        let (fours, rest) = cells.as_chunks_mut::<4>();
        fours.iter_mut().zip(bytes).for_each(|(cells, &byte)| *cells = four(byte));
        if let Some(&last) = bytes.get(fours.len()) {
            rest.copy_from_slice(&four(last)[..rest.len()]);
        }
    }

    #[inline]
    pub fn get(self, bytes: &[u8], slot: usize) -> Code {
        match self {
            Self::Verdicts => (bytes[slot / 4] >> (slot % 4 * 2) & 3).into(),
            Self::Narrow => bytes[slot].into(),
            Self::Wide => Code::from_le_bytes([bytes[2 * slot], bytes[2 * slot + 1]]),
        }
    }
}
