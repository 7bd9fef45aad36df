//! What a file says of itself.

use std::iter;

use crate::code::Code;
use crate::form::Form;

pub const MAGIC: [u8; 8] = *b"LAUTAPEL";
pub const VERSION: u32 = 1;
/// The magic, the version, and the length and checksum of the header that follows.
pub const PREFIX: u64 = 20;

/// The blocks that this release writes, before compression. A cold probe unpacks one, so it would be quicker with
/// smaller ones, but they would take much more disk.
pub const BLOCK_BYTES: usize = 2560;

/// The bits that a slot takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    Verdicts = 2,
    Narrow = 8,
    Wide = 16,
}

impl Packing {
    pub fn new(form: Form, largest: Code) -> Self {
        match form {
            Form::Verdicts => Self::Verdicts,
            Form::Distances if largest <= u8::MAX.into() => Self::Narrow,
            Form::Distances => Self::Wide,
        }
    }

    pub fn form(self) -> Form {
        if self == Self::Verdicts { Form::Verdicts } else { Form::Distances }
    }

    pub fn bytes(self, slots: usize) -> usize {
        (slots * self as usize).div_ceil(8)
    }
}

/// The largest code of the wins or of the losses, and the first slot that has it. The code is 0 if there are none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Longest {
    pub code: Code,
    pub slot: u64,
}

/// Counts of positions, with no symmetry taken out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub wins: u64,
    pub losses: u64,
    /// The win, then the loss.
    pub longest: [Longest; 2],
}

impl Tally {
    pub fn largest(&self) -> Code {
        self.longest[0].code.max(self.longest[1].code)
    }
}

/// A compressed block.
#[derive(Clone, Copy, Debug, Default)]
pub struct Block {
    pub len: u32,
    pub checksum: u32,
}

#[derive(Debug)]
pub struct Header {
    pub rules: String,
    pub class: String,
    pub packing: Packing,
    pub slots: u64,
    pub block_slots: u32,
    pub tally: Tally,
    pub blocks: Vec<Block>,
}

impl Header {
    /// With its prefix.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = Vec::new();
        for text in [&self.rules, &self.class] {
            body.extend((text.len() as u16).to_le_bytes());
            body.extend(text.bytes());
        }
        body.push(self.packing as u8);
        body.extend(self.block_slots.to_le_bytes());
        body.extend([self.slots, self.tally.wins, self.tally.losses].map(u64::to_le_bytes).as_flattened());
        for longest in self.tally.longest {
            body.extend(longest.code.to_le_bytes());
            body.extend(longest.slot.to_le_bytes());
        }
        for block in &self.blocks {
            body.extend([block.len, block.checksum].map(u32::to_le_bytes).as_flattened());
        }
        let prefix = [VERSION, body.len() as u32, crc32fast::hash(&body)].map(u32::to_le_bytes);
        [&MAGIC, prefix.as_flattened(), &body].concat()
    }

    /// Reads what follows the prefix.
    pub fn parse(body: &[u8]) -> Option<Self> {
        let mut rest = Fields(body);
        let (rules, class, [bits]) = (rest.text()?, rest.text()?, rest.take()?);
        let packing =
            [Packing::Verdicts, Packing::Narrow, Packing::Wide].into_iter().find(|&p| p as u8 == bits)?;
        let (block_slots, slots, wins, losses) = (rest.u32()?, rest.u64()?, rest.u64()?, rest.u64()?);
        let mut longest = || Some(Longest { code: Code::from_le_bytes(rest.take()?), slot: rest.u64()? });
        let tally = Tally { wins, losses, longest: [longest()?, longest()?] };
        let blocks: Vec<_> =
            iter::from_fn(|| Some(Block { len: rest.u32()?, checksum: rest.u32()? })).collect();
        let fits =
            (1..=1 << 24).contains(&block_slots) && blocks.len() as u64 == slots.div_ceil(block_slots.into());
        fits.then_some(Self { rules, class, packing, slots, block_slots, tally, blocks })
    }
}

/// Little-endian fields, read from the front.
pub struct Fields<'a>(pub &'a [u8]);

impl Fields<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.take().map(u32::from_le_bytes)
    }

    fn u64(&mut self) -> Option<u64> {
        self.take().map(u64::from_le_bytes)
    }

    fn text(&mut self) -> Option<String> {
        let len = u16::from_le_bytes(self.take()?);
        String::from_utf8(self.0.split_off(..usize::from(len))?.to_vec()).ok()
    }
}
